// Package sweep times the variants of a kernel in the simulator, and keeps the best.
//
// A family is a kernel as a function of its parameters, such as an unroll factor,
// together with a sample call. Cycles are simulated, and count the whole call, so
// the sample's length decides how much the code around the loop weighs.
package sweep

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"text/tabwriter"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/internal/progress"
)

// Family is a kernel with parameters P, and a call to time it by.
type Family[P any] struct {
	// Name is the name of the function.
	Name string
	// Params has the parameters of each variant.
	Params []P
	// Build builds one variant. Data and helpers go in f.Module().
	Build func(f *spagen.Func, p P)
	// Args gives fresh arguments for the sample call, as [simtest.Call] takes them.
	Args func(p P) []any
	// Elements is the amount of work in the sample call, the same for every variant.
	Elements int
	// Table is where [Family.Emit] prints; nil means standard output.
	Table io.Writer
}

// Variant is what one member of a family costs.
type Variant[P any] struct {
	Param     P
	Cycles    float64 // for each element
	Bytes     int     // of code and data
	Registers int
}

// Measure compiles and runs every variant, in parallel, at an optimisation level
// and on a processor. Build and Args are called one at a time.
func (family Family[P]) Measure(level int, cpu *isa.Model) ([]Variant[P], error) {
	return family.measureAll(level, cpu, func() {})
}

func (family Family[P]) measureAll(level int, cpu *isa.Model, measured func()) ([]Variant[P], error) {
	if len(family.Params) == 0 || family.Build == nil || family.Args == nil || family.Elements < 1 {
		return nil, errors.New("a family needs Params, Build, Args and Elements")
	}
	variants, failures := make([]Variant[P], len(family.Params)), make([]error, len(family.Params))
	var workers sync.WaitGroup
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i, p := range family.Params {
		m := spagen.NewModule()
		m.Level, m.CPU = level, cpu
		family.Build(m.Func(family.Name), p)
		args := append([]any{simtest.CPU(cpu)}, family.Args(p)...)
		busy <- struct{}{}
		workers.Go(func() {
			if variants[i], failures[i] = family.measure(m, args); failures[i] != nil {
				failures[i] = fmt.Errorf("with %+v:\n%w", p, failures[i])
			}
			variants[i].Param = p
			measured()
			<-busy
		})
	}
	workers.Wait() // failures are kept by variant, so that the first is always the same
	if err := cmp.Or(failures...); err != nil {
		return nil, err
	}
	return variants, nil
}

func (family Family[P]) measure(m *spagen.Module, args []any) (v Variant[P], err error) {
	code, err := m.Compile()
	if err != nil {
		return v, err
	}
	object, err := emit.Object(code, emit.Options{})
	if err != nil {
		return v, err
	}
	run, err := simtest.Try(simtest.Object{Code: object}, family.Name, args...)
	if err != nil {
		return v, err
	}
	program, err := sim.Load(object)
	if err != nil {
		return v, err
	}
	v.Cycles, v.Bytes = float64(run.Cycles)/float64(family.Elements), program.Size()
	v.Registers = code.Funcs[0].Registers
	return v, nil
}

// Emit adds to m the fastest variant of at most maxBytes, or of any size if that
// is 0, and prints a table of them all. Of equally fast ones it takes the smallest.
// The work is done when m is compiled, with its level and processor.
func (family Family[P]) Emit(m *spagen.Module, maxBytes int) {
	site := m.Here()
	errorf := func(format string, args ...any) { m.At(site, func() { m.Errorf(format, args...) }) }
	m.Defer(func() {
		meter := progress.Start(os.Stderr, "")
		meter.Next("timing variants of "+family.Name, len(family.Params))
		variants, err := family.measureAll(m.Level, m.CPU, meter.Step)
		meter.Stop()
		if err != nil {
			errorf("sweep of %s: %v", family.Name, err)
			return
		}
		best := choose(variants, maxBytes)
		if err := family.print(variants, best); err != nil {
			errorf("%v", err)
		}
		if best < 0 {
			errorf("no variant of %s fits in %d bytes", family.Name, maxBytes)
			return
		}
		family.Build(m.Func(family.Name), variants[best].Param)
	})
}

// choose gives -1 if no variant fits.
func choose[P any](variants []Variant[P], maxBytes int) int {
	best := -1
	for i, v := range variants {
		if maxBytes != 0 && v.Bytes > maxBytes {
			continue
		}
		if best < 0 || cmp.Or(cmp.Compare(v.Cycles, variants[best].Cycles), v.Bytes-variants[best].Bytes) < 0 {
			best = i
		}
	}
	return best
}

func (family Family[P]) print(variants []Variant[P], best int) error {
	table := tabwriter.NewWriter(cmp.Or(family.Table, io.Writer(os.Stdout)), 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s\tcycles/element\tbytes\tregisters\n", family.Name)
	for i, v := range variants {
		fmt.Fprintf(table, "%+v\t%.3f\t%d\t%d", v.Param, v.Cycles, v.Bytes, v.Registers)
		if i == best {
			fmt.Fprint(table, "\t<- emitted")
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
