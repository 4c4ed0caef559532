package main

import (
	"bufio"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

type runCommand struct {
	Files []string `arg:"" name:"file" help:"Objects and .spa files to link, or one executable."`

	Call      string     `placeholder:"NAME" help:"The function to call. Without it, run the entry point as a thread, or else the only function."`
	Arg       []argument `sep:"none" placeholder:"V" help:"The next argument: a number for the preferred slot, four with commas for a vector, or 0x and 32 digits."`
	Load      []string   `sep:"none" placeholder:"ADDR=FILE" help:"Copy a file into the local store first. ADDR is a number or a symbol."`
	Main      []string   `sep:"none" placeholder:"ADDR=FILE" help:"Put a copy of a file in main memory, for DMA."`
	Mail      []uint32   `placeholder:"WORD" help:"Send a word to the inbound mailbox."`
	Dump      []string   `sep:"none" placeholder:"ADDR:BYTES" help:"Print part of the local store afterwards."`
	Trace     bool       `help:"Print a line for each cycle, with the cause of each stall."`
	Profile   bool       `help:"Print the cycles and stalls of each instruction."`
	JSON      bool       `help:"Print one JSON object. A trace then goes to standard error."`
	Base      uint32     `default:"0x100" help:"The address at which to link objects."`
	MaxCycles uint64     `default:"1000000000" help:"Give up after this many cycles."`
	CustomABI bool       `help:"Let the function change $$1 and $$80-$$127."`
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
	trace := tracer{out: stdout}
	config := sim.Config{CPU: c.model(), CycleLimit: c.MaxCycles, CustomABI: c.CustomABI, Stdout: stdout}
	if c.JSON {
		config.Stdout, trace.out = &printed, stderr
	}
	if c.Trace {
		config.Trace = trace.see
	}
	m := sim.New(program, config)
	trace.machine = m
	if err := errors.Join(c.loadFiles(m, program), c.enter(m, program)); err != nil {
		return err
	}
	mail, err := c.play(m, stdout.Flush)
	if trace.flush(); err != nil {
		if c.Call != "" && len(c.Arg) == 0 {
			err = fmt.Errorf("%w\nif %s takes arguments, give each with --arg", err, c.Call)
		}
		return err
	}
	r := c.newReport(m, dumps)
	r.Output, r.Mail = printed.String(), mail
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

func (c *runCommand) loadFiles(m *sim.Machine, program *sim.Program) error {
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
	const firstArgument = 3
	if c.Call == "" && program.HasEntry() {
		err := m.Start(make([]uint64, len(c.Arg))...)
		for i, arg := range c.Arg {
			m.SetReg(isa.Reg(firstArgument+i), arg.thread)
		}
		return err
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

// play runs the machine to its end as its PPU, and returns the mail that came out.
func (c *runCommand) play(m *sim.Machine, flush func() error) (received []string, err error) {
	const stretch, patience = 1 << 23, time.Second // cycles between looks at the clock
	unsent, began := c.Mail, time.Now()
	send := func() (sent bool) {
		for len(unsent) > 0 && m.WriteMailbox(unsent[0]) {
			unsent, sent = unsent[1:], true
		}
		return sent
	}
	receive := func() bool {
		before := len(received)
		for _, read := range []func() (uint32, bool){m.ReadMailbox, m.ReadInterruptMailbox} {
			if word, ok := read(); ok {
				received = append(received, fmt.Sprintf("%08x", word))
			}
		}
		return len(received) > before
	}
	for send(); !m.Done(); send() {
		var fault *sim.Fault
		// spu_printf and exit use the outbound mailbox too, so it is read only when that is needed.
		if err := m.RunFor(stretch); err != nil && (!errors.As(err, &fault) || fault.Kind != sim.Blocked || !send() && !receive()) {
			return nil, err
		}
		if time.Since(began) > patience && !c.Trace && term.IsTerminal(int(os.Stderr.Fd())) {
			fmt.Fprint(os.Stderr, "\x1b[K")
			if err := flush(); err != nil {
				return nil, err
			}
			if !m.Done() {
				fmt.Fprintf(os.Stderr, "%d million cycles\r", m.Result().Cycles/1e6)
			}
		}
	}
	receive()
	return received, nil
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
