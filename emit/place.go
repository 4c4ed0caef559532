package emit

import (
	"io/fs"
	"os"
	"path/filepath"
)

// place is where a path leads.
type place struct {
	path     string      // absolute, with links followed
	info     fs.FileInfo // nil if nothing is there
	isStdout bool        // which may be a file that the shell appends to
}

func locate(path string) place {
	info, _ := os.Stat(path)
	stdout, _ := os.Stdout.Stat()
	return place{resolve(path), info, os.SameFile(info, stdout)}
}

// resolve follows the links in as much of path as exists.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	} else if dir := filepath.Dir(path); dir != path {
		return filepath.Join(resolve(dir), filepath.Base(path))
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func (p place) isDevice() bool { return p.info != nil && !p.info.Mode().IsRegular() }

// isStream reports whether the place is written to, and not replaced.
func (p place) isStream() bool { return p.isStdout || p.isDevice() }

// is reports whether writing at one place would destroy what is at the other.
func (p place) is(other place) bool {
	return !p.isDevice() && (p.path == other.path || os.SameFile(p.info, other.info))
}
