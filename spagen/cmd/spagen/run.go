package main

import (
	"bufio"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

type runCommand struct {
	Files []string `arg:"" name:"file" help:"Objects and .spa files to link, or one executable."`

	Call      string     `placeholder:"NAME" help:"The function to call. Without it, run the entry point as a program, or else the only function."`
	Arg       []argument `sep:"none" placeholder:"V" help:"The next argument: a number for the preferred slot, four with commas for a vector, or 0x and 32 digits."`
	Load      []string   `sep:"none" placeholder:"ADDR=FILE" help:"Copy a file into the local store first. ADDR is a number or a symbol."`
	Main      []string   `sep:"none" placeholder:"ADDR=FILE" help:"Put a copy of a file in main memory, for DMA."`
	Dump      []string   `sep:"none" placeholder:"ADDR:BYTES" help:"Print part of the local store afterwards."`
	Profile   bool       `help:"Print the cycles and stalls of each instruction."`
	JSON      bool       `help:"Print one JSON object. A trace then goes to standard error."`
	Base      uint32     `default:"0x100" help:"The address at which to link objects."`
	MaxCycles uint64     `default:"1000000000" help:"Give up after this many cycles."`
	CustomABI bool       `help:"Let the function change $$1 and $$80-$$127."`
	observeFlags
	ppuFlags
	compileFlags
}

func (c *runCommand) Run(ctx *kong.Context) (err error) {
	program, err := c.link(ctx.Stderr)
	if err != nil {
		return err
	}
	dumps, err := parseDumps(program, c.Dump)
	if err != nil {
		return err
	}
	stdout, stderr := bufio.NewWriter(ctx.Stdout), bufio.NewWriter(ctx.Stderr)
	defer func() { err = errors.Join(err, stdout.Flush(), stderr.Flush()) }()

	var printed strings.Builder
	notes := stdout
	text := &lineWriter{out: stdout}
	config := sim.Config{CPU: c.model(), Host: isa.Host(c.Host), CycleLimit: c.MaxCycles, CustomABI: c.CustomABI, Stdout: text}
	if c.JSON {
		config.Stdout, notes = &printed, stderr
	}
	m := sim.New(program, config)
	// Main memory comes first, so that the image of a program with overlays goes beyond it.
	if err := cmp.Or(c.loadMain(m, program), c.enter(m, program), c.loadLocal(m, program)); err != nil {
		return err
	}
	ppu, err := c.newPPU(m, program)
	if err != nil {
		return err
	}
	finish := c.observe(m, notes, c.Files)
	err = ppu.play(!c.traces(), stdout.Flush)
	text.endLine()
	observed := finish()
	if err != nil {
		err = errors.Join(err, observed, ppu.received.writeTable(notes))
		if c.Call != "" && len(c.Arg) == 0 {
			err = fmt.Errorf("%w\nif %s takes arguments, give each with --arg", err, c.Call)
		}
		return err
	}
	if observed != nil {
		return observed
	}
	r := c.newReport(m, dumps)
	r.Output, r.received = printed.String(), ppu.received
	if c.JSON {
		return r.writeJSON(stdout)
	}
	return r.writeText(stdout)
}

func (c *runCommand) link(stderr io.Writer) (*sim.Program, error) {
	if c.Base%8 != 0 {
		return nil, fmt.Errorf("--base: %#x is not a multiple of 8", c.Base)
	}
	files := make([]sim.File, len(c.Files))
	for i, path := range c.Files {
		object, err := c.object(path, stderr)
		if err != nil {
			return nil, err
		}
		files[i] = sim.File{Name: path, Data: object}
	}
	return sim.Linker{Base: c.Base}.Link(files...)
}

func (c *runCommand) loadLocal(m *sim.Machine, program *sim.Program) error {
	for _, text := range c.Load {
		addr, data, err := parseLoad(program, text, isa.LocalStoreSize)
		if err == nil {
			err = fitsLocalStore(addr, uint64(len(data)))
		}
		if err != nil {
			return fmt.Errorf("--load %s: %w", text, err)
		}
		m.Write(uint32(addr), data)
	}
	return nil
}

func (c *runCommand) loadMain(m *sim.Machine, program *sim.Program) error {
	for _, text := range c.Main {
		addr, data, err := parseLoad(program, text, maxFileBytes)
		if err == nil {
			err = m.Main().Map(addr, data)
		}
		if err != nil {
			return fmt.Errorf("--main %s: %w", text, err)
		}
	}
	return nil
}

func (c *runCommand) enter(m *sim.Machine, program *sim.Program) error {
	if c.Call == "" && program.HasEntry() {
		return start(m, program, c.Arg)
	}
	if functions := program.Functions(); c.Call == "" && len(functions) != 1 {
		return fmt.Errorf("say which function to run, with --call: %s", strings.Join(functions, ", "))
	} else if c.Call == "" {
		c.Call = functions[0]
	}
	args := make([]isa.Quad, len(c.Arg))
	for i, arg := range c.Arg {
		args[i] = arg.call
	}
	return m.Enter(c.Call, args...)
}

func (c *runCommand) newReport(m *sim.Machine, dumps []sim.Buffer) *runReport {
	result := m.Result()
	r := &runReport{Result: result.Value.String(), Cycles: result.Cycles, Instructions: result.Instructions, Stalls: stallCounts(result.Stalls)}
	if c.Call == "" {
		r.ExitStatus = &result.ExitStatus
	}
	for _, d := range dumps {
		r.Dumps = append(r.Dumps, dump{d.Addr, hex.EncodeToString(m.Read(d.Addr, int(d.Size)))})
	}
	if c.Profile {
		r.Profile = profile(m)
	}
	return r
}
