package main

import (
	"bytes"
	"errors"
	"io"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/measure"
	"github.com/spagen/spu/sim/trace"
)

// observeFlags ask to see inside a run.
type observeFlags struct {
	Trace  bool     `help:"Print a line for each cycle, with each result and the cause of each stall."`
	Only   []string `placeholder:"WHAT" help:"Trace only this function or macro, line (12 or FILE:12) or variable."`
	Report string   `placeholder:"FILE" help:"Write an HTML page that shows where the cycles went."`
	Pprof  string   `placeholder:"FILE" help:"Write a profile for go tool pprof."`
}

func (o *observeFlags) traces() bool { return o.Trace || len(o.Only) > 0 }

// observe starts what the flags ask for. Finish ends it, after a fault as well: a run
// that met its cycle limit is worth a look.
func (o *observeFlags) observe(m *sim.Machine, out io.Writer, inputs []string) (finish func() error) {
	var tracer *trace.Tracer
	var run *measure.Run
	if o.traces() {
		tracer = trace.Start(m, out, o.Only...)
	}
	if o.Report != "" || o.Pprof != "" {
		run = measure.Start(m)
	}
	return func() (err error) {
		if tracer != nil {
			err = tracer.Finish()
		}
		if run != nil {
			err = errors.Join(err, o.write(run, inputs))
		}
		return err
	}
}

func (o *observeFlags) write(run *measure.Run, inputs []string) error {
	var files []emit.File
	for _, out := range []struct {
		path  string
		write func(io.Writer) error
	}{{o.Report, run.WriteHTML}, {o.Pprof, run.WritePprof}} {
		if out.path == "" {
			continue
		}
		var content bytes.Buffer
		if err := out.write(&content); err != nil {
			return err
		}
		files = append(files, emit.File{Path: out.path, Data: content.Bytes()})
	}
	return emit.Write(files, inputs...)
}
