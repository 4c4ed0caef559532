package emit

import (
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"

	"github.com/spagen/spu/pipeline/mach"
)

// Write saves all of the files or, if it returns an error, none. Each is written
// beside its place, and renamed over it once all else has succeeded, so a reader or
// a second writer always finds a whole file there. An interrupt or a broken pipe
// before then is an error like any other. Missing folders are made. A path that names
// one of the inputs, or another of the files, is refused.
//
// A symbolic link is followed, and a device or pipe such as /dev/stdout is written to.
func Write(files []File, inputs ...string) error {
	return WriteAfter(func() error { return nil }, files, inputs...)
}

// WriteAfter is [Write] with a last step, such as printing a summary, that must
// succeed too before any file is replaced.
func WriteAfter(last func() error, files []File, inputs ...string) error {
	outputs := make([]*output, len(files))
	for i, f := range files {
		outputs[i] = &output{File: f, place: locate(f.Path)}
	}
	if err := refuseClashes(outputs, inputs); err != nil {
		return err
	}
	fatal := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE}
	signalled, stop := signal.NotifyContext(context.Background(), slices.DeleteFunc(fatal, signal.Ignored)...)
	defer stop()

	var undo undoList
	err := forEach(outputs, func(o *output) error { return o.stage(&undo) })
	if err == nil {
		err = forEach(outputs, (*output).checkPlace)
	}
	if err == nil {
		err = interruptibly(signalled, func() error { return forEach(outputs, (*output).stream) })
	}
	if err == nil {
		err = interruptibly(signalled, last)
	}
	if err == nil {
		err = forEach(outputs, (*output).commit)
	}
	if err != nil {
		undo.run()
	}
	return err
}

func forEach(outputs []*output, step func(*output) error) error {
	for _, o := range outputs {
		if err := step(o); err != nil {
			return o.errorf("cannot write it: %v", cause(err))
		}
	}
	return nil
}

// interruptibly runs a step that may wait for ever on a pipe.
func interruptibly(signalled context.Context, step func() error) error {
	done := make(chan error, 1)
	go func() { done <- step() }()
	select {
	case err := <-done:
		if signalled.Err() == nil {
			return err
		}
	case <-signalled.Done():
	}
	return errors.New("error: " + context.Cause(signalled).Error() + ", so no file is written")
}

type output struct {
	File
	place
	staged string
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
	o.staged = filepath.Join(filepath.Dir(o.path), ".spagen-"+strconv.FormatUint(rand.Uint64(), 36))
	undo.add(func() error { return os.Remove(o.staged) })
	return os.WriteFile(o.staged, o.Data, 0o666)
}

// checkPlace finds what would make the rename fail, since that cannot be undone. It
// follows staging, which may have made a folder there.
func (o *output) checkPlace() error {
	info, err := os.Stat(o.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err == nil && info.IsDir():
		return errors.New("it is a folder")
	}
	return err
}

func (o *output) stream() error {
	switch {
	case o.standard != nil:
		_, err := o.standard.Write(o.Data)
		return err
	case o.isStream():
		return os.WriteFile(o.Path, o.Data, 0o666)
	}
	return nil
}

func (o *output) commit() error {
	if o.isStream() {
		return nil
	}
	return os.Rename(o.staged, o.path)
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
