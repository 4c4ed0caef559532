// Bench compiles the kernels of package corpus, checks and times them in the
// simulator, and prints their figures beside the bounds and beside GCC's.
//
//	go run ./examples/corpus/bench [-O 3] [KERNEL...]
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

type command struct {
	Kernels []string `arg:"" optional:"" help:"The kernels to run; all by default."`
	From    string   `type:"existingdir" placeholder:"DIR" help:"Take the kernels from this folder of .spa files."`

	Level     int    `short:"O" default:"2" enum:"0,1,2,3" help:"Optimisation level."`
	CPU       string `default:"cell" enum:"cell,powerxcell" help:"Processor to schedule for and simulate."`
	Registers int    `placeholder:"N" help:"Cut the register file to this many."`
	NoIMS     bool   `name:"no-ims" help:"No iterative modulo scheduling."`
	NoSMS     bool   `name:"no-sms" help:"No swing modulo scheduling."`
	NoExact   bool   `help:"No exact search."`
	NoSIRA    bool   `name:"no-sira" help:"No limit on registers before scheduling."`
	Compare   bool   `help:"Print what SIRA, Swing and the exact search each add."`

	GCC       string `type:"existingdir" placeholder:"DIR" help:"Take GCC's figures from running KERNEL.O3.s and KERNEL.tuned.s of this folder."`
	Assembler string `default:"spu-elf-as" help:"GNU as, for --gcc."`
	Repeat    int    `default:"1" help:"Compile so many times, and report the quickest."`
	Listings  string `type:"path" placeholder:"DIR" help:"Write each kernel's assembly to this folder."`
}

func main() {
	var c command
	context := kong.Parse(&c, kong.Description("Prints the simulated cycles, the size and the compile time of the benchmark kernels."))
	context.FatalIfErrorf(c.run(os.Stdout))
}

func (c *command) run(w io.Writer) error {
	kernels, err := c.corpus()
	if err != nil {
		return err
	}
	for _, name := range c.Kernels {
		if !slices.ContainsFunc(kernels, func(k corpus.Kernel) bool { return k.Name == name }) {
			return fmt.Errorf("there is no kernel %q", name)
		}
	}
	if len(c.Kernels) > 0 {
		kernels = slices.DeleteFunc(kernels, func(k corpus.Kernel) bool { return !slices.Contains(c.Kernels, k.Name) })
	}
	if c.Compare {
		return c.compare(w, kernels)
	}
	rows, err := c.measureAll(kernels)
	var withPeers, others []row
	for _, r := range rows {
		if r.gcc.Bytes > 0 {
			withPeers = append(withPeers, r)
		} else {
			others = append(others, r)
		}
	}
	return errors.Join(err, printTable(w, withPeers, c.Level), printTable(w, others, c.Level))
}

func (c *command) corpus() ([]corpus.Kernel, error) {
	if c.From == "" {
		return corpus.All(), nil
	}
	return corpus.Read(os.DirFS(c.From))
}

// measureAll leaves out the kernels that fail, and says why each did.
func (c *command) measureAll(kernels []corpus.Kernel) (rows []row, failures error) {
	for _, k := range kernels {
		if r, err := c.measure(k); err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", k.Name, err))
		} else {
			rows = append(rows, r)
		}
	}
	return rows, failures
}

func (c *command) settings() ir.Settings {
	return ir.Settings{Level: c.Level, NoIMS: c.NoIMS, NoSMS: c.NoSMS, NoExact: c.NoExact, NoSIRA: c.NoSIRA}
}

func (c *command) options() pipeline.Options {
	cpu, _ := isa.LookupModel(c.CPU)
	return pipeline.Options{CPU: cpu, Registers: c.Registers}
}
