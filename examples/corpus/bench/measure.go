package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/pipeline/mach"
)

// row is all that is known of one kernel.
type row struct {
	name string
	corpus.Figures
	loops      []*mach.Loop
	registers  int
	compile    time.Duration
	bound      float64
	gcc, tuned corpus.Figures // zero where unknown
}

func (c *command) measure(k corpus.Kernel) (row, error) {
	r := row{name: k.Name, compile: time.Hour}
	var (
		build corpus.Build
		err   error
	)
	for range max(c.Repeat, 1) {
		start := time.Now()
		if build, err = k.Compile(c.settings(), c.options()); err != nil {
			return r, err
		}
		r.compile = min(r.compile, time.Since(start))
	}
	r.loops, r.registers = build.Module.Funcs[0].Loops, build.Module.Funcs[0].Registers
	if err := c.writeListing(k, build); err != nil {
		return r, err
	}
	if err := k.Check([]int{1, 2, 3, 7, 16, 29}, build.Object); err != nil {
		return r, err
	}
	if r.Figures, err = k.Measure(build.Object, c.options().CPU); err != nil {
		return r, err
	}
	return r, c.addPeers(&r, k)
}

func (c *command) writeListing(k corpus.Kernel, build corpus.Build) error {
	if c.Listings == "" {
		return nil
	}
	files, err := emit.Render(build.Module, emit.Paths{Assembly: filepath.Join(c.Listings, k.Name+".s")}, emit.Options{})
	if err != nil {
		return err
	}
	return emit.Write(files)
}

func (c *command) addPeers(r *row, k corpus.Kernel) (err error) {
	p := k.Peers
	if p == nil {
		bounds, err := k.Bounds()
		r.bound = bounds.Least()
		return err
	}
	r.bound = p["bound"]
	r.gcc = corpus.Figures{Cycles: p["gcc_cycles"], Bytes: int(p["gcc_bytes"])}
	r.tuned = corpus.Figures{Cycles: p["tuned_cycles"], Bytes: int(p["tuned_bytes"])}
	if c.GCC != "" {
		if r.gcc, err = c.measureGCC(k, "O3"); err == nil {
			r.tuned, err = c.measureGCC(k, "tuned")
		}
	}
	// The best call of any of the flags that were tried, which need not be these.
	r.tuned.Call16 = int(p["tuned_call16"])
	return err
}

func (c *command) measureGCC(k corpus.Kernel, flags string) (corpus.Figures, error) {
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return corpus.Figures{}, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "gcc.o")
	if said, err := exec.Command(c.Assembler, "-o", path, filepath.Join(c.GCC, k.Name+"."+flags+".s")).CombinedOutput(); err != nil {
		return corpus.Figures{}, fmt.Errorf("%s: %w\n%s", c.Assembler, err, said)
	}
	object, err := os.ReadFile(path)
	if err != nil {
		return corpus.Figures{}, err
	}
	if err := k.Check([]int{7, 16}, object); err != nil {
		return corpus.Figures{}, fmt.Errorf("GCC's code: %w", err)
	}
	return k.Measure(object, c.options().CPU)
}
