package simtest

import (
	"bytes"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/measure"
	"github.com/spagen/spu/sim/trace"
)

// An observer starts to watch a run. What it returns is called when the run has ended,
// even in a fault.
type observer func(*sim.Machine) (finish func() error)

// Trace writes each cycle to w, such as t.Output(), with each result under its variable's
// name. Only narrows it to functions, lines or variables, as for [trace.Start].
func Trace(w io.Writer, only ...string) Option {
	return observe(func(m *sim.Machine) func() error { return trace.Start(m, w, only...).Finish })
}

// Report writes a page that shows where the call's cycles went.
func Report(path string) Option { return measured(path, (*measure.Run).WriteHTML) }

// Pprof writes a profile of the call for go tool pprof.
func Pprof(path string) Option { return measured(path, (*measure.Run).WritePprof) }

func measured(path string, write func(*measure.Run, io.Writer) error) Option {
	return observe(func(m *sim.Machine) func() error {
		run := measure.Start(m)
		return func() error {
			var content bytes.Buffer
			if err := write(run, &content); err != nil {
				return err
			}
			return os.WriteFile(path, content.Bytes(), 0o666)
		}
	})
}

func observe(o observer) Option { return func(c *call) { c.observers = append(c.observers, o) } }

// SourceOrder runs the twin in place of the optimised code. A trace then follows the
// source line by line, and has every variable.
func SourceOrder() Option { return func(c *call) { c.sourceOrder = true } }

// shown makes the one run of a call that prints, and that observers see.
func (c *call) shown(run func(sim.Config, func(*sim.Machine)) (Result, error)) (Result, error) {
	var printed strings.Builder
	var finishers []func() error
	config := c.config
	config.Stdout = &printed
	r, err := run(config, func(m *sim.Machine) {
		for _, start := range c.observers {
			finishers = append(finishers, start(m))
		}
	})
	r.Output = printed.String()
	for _, finish := range finishers {
		if failed := finish(); failed != nil {
			err = errors.Join(err, failed)
		}
	}
	return r, err
}

func (c *call) runShown(program *sim.Program) (Result, error) {
	return c.shown(func(config sim.Config, start func(*sim.Machine)) (Result, error) {
		return c.run(program, config, start)
	})
}
