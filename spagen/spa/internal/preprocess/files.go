package preprocess

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileBytes is the limit on the size of one file.
const MaxFileBytes = 16 << 20

// A File is source text in UTF-8, or whatever bytes its comments hold, with lines ended by \n.
type File struct {
	Name string // in positions, and so in output: never absolute
	Path string // as the user would spell it
	Text string
}

// NewFile evens out the ways in which editors save text.
func NewFile(path string, data []byte) (*File, error) {
	if len(data) > MaxFileBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, MaxFileBytes>>20)
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	if !strings.Contains(strings.TrimSuffix(text, "\n"), "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return &File{Relative(path), path, text}, nil
}

// ReadFile reads a file, or enough of it to know that it is too large.
func ReadFile(path string) (*File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(f, MaxFileBytes+1))
	if err := errors.Join(err, f.Close()); err != nil {
		return nil, err
	}
	return NewFile(path, data)
}

// Disk finds included files, and reads each once.
type Disk struct {
	Dirs  []string // from -I
	Files []*File  // the main file, then the others in the order of first use

	found map[request]*File
}

type request struct {
	from, name string
	angled     bool
}

// Include is an Includer. Each form of .include falls back on the other's folders.
func (d *Disk) Include(from, name string, angled bool) (*File, error) {
	r := request{from, name, angled}
	if file := d.found[r]; file != nil {
		return file, nil
	}
	path, err := d.search(r)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(d.Files, func(f *File) bool { return f.Path == path })
	if i < 0 {
		file, err := ReadFile(path)
		if err != nil {
			return nil, err
		}
		i, d.Files = len(d.Files), append(d.Files, file)
	}
	if d.found == nil {
		d.found = map[request]*File{}
	}
	d.found[r] = d.Files[i]
	return d.Files[i], nil
}

func (d *Disk) search(r request) (string, error) {
	own := filepath.Dir(d.Files[slices.IndexFunc(d.Files, func(f *File) bool { return f.Name == r.from })].Path)
	dirs := slices.Concat([]string{own}, d.Dirs)
	if r.angled {
		dirs = append(dirs[1:], own)
	}
	if filepath.IsAbs(slashed(r.name)) {
		dirs = []string{""}
	}
	for _, dir := range dirs {
		path := Locate(filepath.Join(slashed(dir), slashed(r.name)))
		// A ".." after a symbolic link leads elsewhere than Join makes out.
		if direct := dir + "/" + slashed(r.name); isFile(direct) && !sameFile(direct, path) {
			return direct, nil
		}
		if isFile(path) {
			return path, nil
		}
	}
	if dirs[0] == "" {
		return "", fmt.Errorf("cannot find the file %s", r.name)
	}
	return "", fmt.Errorf("cannot find the file %s in %s; -I adds a folder to search", r.name, strings.Join(dirs, ", "))
}

// Locate returns the path on disk of what Windows would open for path: it takes
// backslashes, and any letter case. If there is nothing, it returns path.
func Locate(path string) string {
	if _, err := os.Stat(path); err == nil {
		return path
	}
	dir, name := filepath.Split(strings.TrimRight(slashed(path), "/"))
	if dir != "" {
		dir = Locate(dir)
	}
	exact := filepath.Join(dir, name)
	if _, err := os.Stat(exact); err == nil {
		return exact
	}
	entries, _ := os.ReadDir(filepath.Join(dir, ".")) // no folder, no match
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return path
}

// Relative returns path as seen from the working directory, where it can be.
func Relative(path string) string {
	if !filepath.IsAbs(path) {
		return filepath.ToSlash(path)
	}
	dir, _ := os.Getwd() // without one, Rel fails
	rel, err := filepath.Rel(dir, path)
	if err == nil && !filepath.IsLocal(rel) {
		dir, _ = filepath.EvalSymlinks(dir) // ".." leaves the real folder
		rel, err = filepath.Rel(dir, path)
	}
	if err != nil {
		return path
	}
	return filepath.ToSlash(rel)
}

func slashed(path string) string { return strings.ReplaceAll(path, `\`, "/") }

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func sameFile(a, b string) bool {
	x, errA := os.Stat(a)
	y, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(x, y)
}
