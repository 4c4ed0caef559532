package emit

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"github.com/spagen/spu/pipeline/mach"
)

// Write saves all of the files or, if it returns an error, none. Each is written
// beside its place and then renamed, so that no reader sees half of one. Missing
// folders are made. A path that names one of the inputs, or another of the files,
// is refused.
//
// A symbolic link is followed, and a device or pipe such as /dev/stdout is written to.
func Write(files []File, inputs ...string) error {
	outputs := make([]*output, len(files))
	for i, f := range files {
		outputs[i] = &output{File: f, place: locate(f.Path)}
	}
	if err := refuseClashes(outputs, inputs); err != nil {
		return err
	}
	var undo undoList
	for _, step := range []func(*output, *undoList) error{(*output).stage, (*output).commit, (*output).stream} {
		for _, o := range outputs {
			if err := step(o, &undo); err != nil {
				undo.run()
				return o.errorf("cannot write it: %v", cause(err))
			}
		}
	}
	for _, o := range outputs {
		if o.backup != "" {
			_ = os.Remove(o.backup) // the outputs stand, whatever becomes of this
		}
	}
	return nil
}

type output struct {
	File
	place
	staged, backup string
}

func (o *output) errorf(format string, args ...any) error {
	return mach.Errorf(mach.Pos{File: o.Path}, format, args...)
}

func refuseClashes(outputs []*output, inputs []string) error {
	for _, input := range inputs {
		read := locate(input)
		for _, o := range outputs {
			if o.is(read) {
				return o.errorf("the output would overwrite the input %s", input)
			}
		}
	}
	for i, o := range outputs {
		if o.info != nil && o.info.IsDir() {
			return o.errorf("cannot write it: it is a folder")
		}
		for _, earlier := range outputs[:i] {
			if o.is(earlier.place) {
				return o.errorf("two outputs would go to this file")
			}
		}
	}
	return nil
}

// stage writes the data under a passing name.
func (o *output) stage(undo *undoList) error {
	if o.isStream() {
		return nil
	}
	if err := makeFolder(filepath.Dir(o.path), undo); err != nil {
		return err
	}
	o.staged = o.passingName()
	undo.add(func() error { return os.Remove(o.staged) })
	return os.WriteFile(o.staged, o.Data, 0o666)
}

// commit puts the staged file in its place. The old one moves aside first, so that it
// can be put back. Renaming over it would also make ext4 spend a millisecond on the disk.
func (o *output) commit(undo *undoList) error {
	if o.isStream() {
		return nil
	}
	if o.info != nil {
		o.backup = o.passingName()
		if err := os.Rename(o.path, o.backup); err != nil {
			return err
		}
		undo.add(func() error { return os.Rename(o.backup, o.path) })
	}
	if err := os.Rename(o.staged, o.path); err != nil {
		return err
	}
	undo.add(func() error { return os.Remove(o.path) })
	return nil
}

// stream comes last, since it cannot be undone.
func (o *output) stream(*undoList) error {
	switch {
	case o.isStdout:
		_, err := os.Stdout.Write(o.Data)
		return err
	case o.isStream():
		return os.WriteFile(o.Path, o.Data, 0o666)
	}
	return nil
}

func (o *output) passingName() string {
	return filepath.Join(filepath.Dir(o.path), ".spagen-"+strconv.FormatUint(rand.Uint64(), 36))
}

func makeFolder(path string, undo *undoList) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return err
	}
	if err := makeFolder(filepath.Dir(path), undo); err != nil {
		return err
	}
	undo.add(func() error { return os.Remove(path) })
	return os.MkdirAll(path, 0o777) // a parallel build may have made it by now
}

type undoList []func() error

func (u *undoList) add(step func() error) { *u = append(*u, step) }

func (u undoList) run() {
	for i := len(u) - 1; i >= 0; i-- {
		_ = u[i]() // the error to report is the one that led here
	}
}

// cause drops the passing names from an error of the file system.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}
