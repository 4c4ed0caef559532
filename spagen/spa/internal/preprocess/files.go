package preprocess

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"
)

// MaxFileBytes is the limit on the size of one file.
const MaxFileBytes = 16 << 20

// A File is source text in UTF-8, or whatever bytes its comments hold, with lines ended by \n.
type File struct {
	Path, Text string
}

// NewFile evens out the ways in which editors save text.
func NewFile(path string, data []byte) (*File, error) {
	if len(data) > MaxFileBytes {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", path, MaxFileBytes>>20)
	}
	text := strings.ReplaceAll(decode(data), "\r\n", "\n")
	if !strings.Contains(strings.TrimSuffix(text, "\n"), "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return &File{path, strings.TrimPrefix(text, "\ufeff")}, nil
}

func decode(data []byte) string {
	var order binary.ByteOrder
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		order = binary.BigEndian
	default:
		return string(data)
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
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
	Files []*File  // in the order of first use

	found map[request]*File
}

type request struct {
	dir, name string
	angled    bool
}

// Include is an Includer. Each form of .include falls back on the other's folders.
func (d *Disk) Include(from, name string, angled bool) (*File, error) {
	r := request{filepath.Dir(from), name, angled}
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
	dirs := slices.Concat([]string{r.dir}, d.Dirs)
	if r.angled {
		dirs = append(dirs[1:], r.dir)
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
