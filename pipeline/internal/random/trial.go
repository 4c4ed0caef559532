package random

import (
	"fmt"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

// Trial is a program and one way to compile it.
type Trial struct {
	Program
	pipeline.Options
	Builder  bool // through the Go builder, and not as text
	Togo     bool // as text that is translated to Go
	Settings ir.Settings
}

// NewTrial is the trial that a seed stands for. Each program is tried twice, once
// through each front end.
func NewTrial(seed int) Trial {
	t := newTrial(seed, Generate(seed/2))
	t.Builder, t.Togo = seed%2 == 1, seed%8 == 0
	return t
}

// NewScalarTrial is the trial of a scalar program that a seed stands for. Most are at the
// levels that rebuild nests.
func NewScalarTrial(seed int) Trial {
	t := newTrial(seed, generateScalar(seed))
	if t.Builder = true; seed%4 != 0 {
		t.Settings = ir.Settings{Level: pick(seed/4, 2, 2, 3)}
	}
	return t
}

func newTrial(seed int, p Program) Trial {
	choose := func(what int) int { return int(noise(16*seed+what) >> 8) }
	scheduler := choose(0) % 8
	return Trial{
		Program: p,
		Settings: ir.Settings{
			Level: pick(choose(1), 0, 1, 1, 2, 2, 2, 2, 3),
			NoIMS: scheduler == 0 || scheduler == 1, NoSMS: scheduler == 1 || scheduler == 2, NoExact: scheduler == 0 || scheduler == 2,
			NoSIRA: choose(2)%8 == 0, NoPipeline: choose(3)%16 == 0, Fetch: choose(4)%4 == 0, StackCheck: choose(5)%4 == 0,
		},
		Options: pipeline.Options{
			CPU:       pick(choose(6), isa.Cell, isa.Cell, isa.PowerXCell),
			Registers: pick(choose(7), 0, 0, 0, 0, 0, 16, 24, 40), Verify: true,
		},
	}
}

// String is all but the program.
func (t Trial) String() string {
	return fmt.Sprintf("builder %v, togo %v, %+v, %s, registers %d", t.Builder, t.Togo, t.Settings, t.CPU.Name, t.Registers)
}

// Source is the program as its front end gives it.
func (t Trial) Source() (*ir.Module, error) {
	build := t.fromText
	if t.Builder {
		build = t.fromBuilder
	}
	if t.Togo {
		build = t.fromTogo
	}
	source, err := build()
	if err != nil {
		return nil, err
	}
	for _, f := range source.Funcs {
		f.Settings = t.Settings
	}
	return source, nil
}

// Run compiles the program, and compares the code with the source at every count.
func (t Trial) Run() error {
	if t.scalar {
		return t.runScalar()
	}
	source, err := t.Source()
	if err != nil {
		return err
	}
	code, diagnostics := pipeline.Compile(source, t.Options)
	if err := diagnostics.Err(); err != nil {
		return err
	}
	if t.Togo { // the translation must mean what the text does
		if source, err = t.fromText(); err != nil {
			return err
		}
	}
	return Compare(source, code, t.Counts())
}
