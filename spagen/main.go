package spagen

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/progress"
)

// Main ends a generator. It compiles the module, writes the files that the command
// line asks for, and prints a line for each loop. After any mistake it prints them
// all, writes nothing and exits with status 1. The flags are:
//
//	-o FILE          the relocatable ELF object
//	-s FILE          the assembly listing
//	-exe FILE        an executable that starts at the function _start
//	-ldscript FILE   the script that GNU ld needs for overlays
//	-cheader FILE    prototypes for C and C++
//	-go FILE         Go bindings that call each function in the simulator
//	-report FILE     an HTML page on each loop
//	-json FILE       the same data as JSON
//	-O LEVEL         the optimisation level, 0 to 3, also written -O3
//	-cpu NAME        cell or powerxcell
//	-release         drop every Printf and Assert
//	-unsafehints     leave out the guards against the hint hang
//	-partition BYTES choose overlays, so that code takes at most so many bytes
//	-quiet           print no line for each loop
//	-verbose         print all that is known of each loop
//	-dumpafter PASS  print each function's SSA form after a pass
func (m *Module) Main() {
	debug.SetGCPercent(400) // a generator is soon over, and its heap is small
	if status := m.run(os.Args[1:], os.Stdout, os.Stderr); status != 0 {
		os.Exit(status)
	}
}

// request is a generator's command line.
type request struct {
	emit.Paths
	bindings       string
	quiet, verbose bool
}

func (m *Module) run(args []string, stdout, stderr io.Writer) (status int) {
	var r request
	flags := m.flags(&r)
	flags.SetOutput(stderr)
	switch err := flags.Parse(splitLevel(args)); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case flags.NArg() > 0:
		fmt.Fprintf(stderr, "unexpected argument %q: name each output with a flag, such as -o\n", flags.Arg(0))
		return 2
	}
	if m.Dump == nil {
		m.Dump = stdout
	}
	if err := m.generate(r, stdout, stderr); err != nil {
		fmt.Fprintln(stderr, err)
		return 1
	}
	return 0
}

func (m *Module) flags(r *request) *flag.FlagSet {
	flags := flag.NewFlagSet(m.source, flag.ContinueOnError)
	flags.StringVar(&r.Object, "o", "", "write the relocatable ELF object to `file`")
	flags.StringVar(&r.Assembly, "s", "", "write the assembly listing to `file`")
	flags.StringVar(&r.Executable, "exe", "", "write an executable that starts at the function _start to `file`")
	flags.StringVar(&r.LDScript, "ldscript", "", "write the script that GNU ld needs for overlays to `file`")
	flags.StringVar(&r.CHeader, "cheader", "", "write prototypes for C and C++ to `file`")
	flags.StringVar(&r.bindings, "go", "", "write Go bindings that call the simulator to `file`")
	flags.StringVar(&r.Report, "report", "", "write an HTML page on each loop to `file`")
	flags.StringVar(&r.JSON, "json", "", "write the report's data as JSON to `file`")
	flags.BoolVar(&m.Release, "release", m.Release, "drop every Printf and Assert")
	flags.BoolVar(&m.UnsafeHints, "unsafehints", m.UnsafeHints, "leave out the guards that keep the processor from hanging after a hinted branch")
	flags.Func("partition", "choose overlays, so that code takes at most so many `bytes` of the local store", func(s string) error {
		bytes, err := strconv.ParseInt(s, 0, 32)
		if err != nil || bytes < 1 || bytes > localStoreBytes {
			return fmt.Errorf("use 1 to %d bytes", localStoreBytes)
		}
		m.codeLimit, m.limitPos = int(bytes), &ir.Pos{Pos: mach.Pos{File: m.source}}
		return nil
	})
	flags.BoolVar(&r.quiet, "quiet", false, "print no line for each loop")
	flags.BoolVar(&r.verbose, "verbose", false, "print all that is known of each loop")
	flags.StringVar(&m.DumpAfter, "dumpafter", m.DumpAfter, "print each function's SSA form after this `pass`")
	flags.Func("O", fmt.Sprintf("the optimisation `level`, 0 to %d (default %d)", maxLevel, m.Level), func(s string) (err error) {
		if m.Level, err = strconv.Atoi(s); err != nil || m.Level < 0 || m.Level > maxLevel {
			return fmt.Errorf("use 0 to %d", maxLevel)
		}
		return nil
	})
	flags.Func("cpu", "the `processor` to schedule for: cell or powerxcell", func(s string) error {
		var known bool
		if m.CPU, known = isa.LookupModel(s); !known {
			return errors.New("use cell or powerxcell")
		}
		return nil
	})
	return flags
}

// splitLevel spells -O3 as package flag wants it.
func splitLevel(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if len(arg) == 3 && strings.HasPrefix(arg, "-O") {
			args[i] = "-O=" + arg[2:]
		}
	}
	return args
}

func (m *Module) generate(r request, stdout, stderr io.Writer) error {
	if err := r.checkListing(); err != nil {
		return err
	}
	m.buildDeferred() // a sweep prints, so it goes before the meter
	meter := progress.Start(stderr, "")
	defer meter.Stop()
	meter.Next("compiling functions", len(m.funcs))
	code, diagnostics := m.compile(meter.Step)
	if err := diagnostics.Err(); err != nil {
		return err
	}
	meter.Next("writing", 0)
	files, err := m.render(code, r)
	meter.Stop()
	if err != nil {
		return err
	}
	return emit.WriteAfter(func() error { return m.summarise(r, code, diagnostics, stdout, stderr) }, files, m.sites.Paths()...)
}

func (m *Module) summarise(r request, code *mach.Module, diagnostics ir.Diagnostics, stdout, stderr io.Writer) error {
	if r.quiet {
		return nil
	}
	if len(diagnostics) > 0 {
		fmt.Fprintln(stderr, diagnostics.Error())
	}
	if err := m.listOverlays(stdout, code); err != nil {
		return err
	}
	if r.verbose {
		return report.Verbose(stdout, code)
	}
	// The loops of a library's helpers are not the user's to tune.
	code.Funcs = slices.DeleteFunc(code.Funcs, func(f *mach.Func) bool { return m.isLibrarys(f.Name) })
	return report.Summary(stdout, code)
}

// checkListing keeps a listing from breaking the user's Go package.
func (r request) checkListing() error {
	if filepath.Ext(r.Assembly) != ".s" {
		return nil
	}
	dir := filepath.Dir(r.Assembly)
	entries, _ := os.ReadDir(dir) // a folder that is not there yet has no Go files
	isGo := func(e os.DirEntry) bool { return filepath.Ext(e.Name()) == ".go" }
	if slices.ContainsFunc(entries, isGo) || r.bindings != "" && filepath.Dir(r.bindings) == dir {
		return fmt.Errorf("%s: error: Go would try to assemble a .s file that lies beside a package's files: use a subfolder, as in -s %s",
			r.Assembly, filepath.Join(dir, "spu", filepath.Base(r.Assembly)))
	}
	return nil
}

func (m *Module) render(code *mach.Module, r request) ([]emit.File, error) {
	files, err := emit.Render(code, r.Paths, emit.Options{Source: m.sites.Source})
	if err != nil || r.bindings == "" {
		return files, err
	}
	text, err := m.bindings(code, filepath.Dir(r.bindings))
	return append(files, emit.File{Path: r.bindings, Data: text}), err
}
