package emit

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// IsFile reports whether [Write] would make a file of path, and not write to a device,
// a pipe or a standard stream.
func IsFile(path string) bool { return !locate(path).isStream() }

// place is where a path leads.
type place struct {
	path     string      // with links followed
	info     fs.FileInfo // nil if nothing is there
	standard *os.File    // standard output or error, which may be a file that the shell appends to
}

func locate(path string) place {
	p := place{path: resolve(path)}
	p.info, _ = os.Stat(path)
	for _, stream := range []*os.File{os.Stderr, os.Stdout} {
		if info, _ := stream.Stat(); os.SameFile(p.info, info) {
			p.standard = stream
		}
	}
	return p
}

// resolve follows the links in path, also one to a file that is not there yet.
// It never drops a ".." as text, since that may lead back from a link.
func resolve(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		return target
	}
	dir, name := filepath.Split(strings.TrimRight(path, separator))
	if name == "" || name == "." && dir == "" {
		return path
	}
	dir = resolve(cmp.Or(dir, "."))
	// A cycle of links gives another error, so this ends.
	if target, notLink := os.Readlink(path); notLink == nil && errors.Is(err, fs.ErrNotExist) {
		if !filepath.IsAbs(target) {
			target = dir + separator + target
		}
		return resolve(target)
	}
	return filepath.Join(dir, name)
}

const separator = string(filepath.Separator)

// absolute names the place, whether or not a file is there.
func (p place) absolute() string {
	path, _ := filepath.Abs(p.path)
	return cmp.Or(path, p.path)
}

func (p place) isDevice() bool { return p.info != nil && !p.info.Mode().IsRegular() }

// isStream reports whether the place is written to, and not replaced.
func (p place) isStream() bool { return p.standard != nil || p.isDevice() }

// is reports whether writing at one place would destroy what is at the other.
func (p place) is(other place) bool {
	return !p.isDevice() && (p.absolute() == other.absolute() || os.SameFile(p.info, other.info))
}
