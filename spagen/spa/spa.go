// Package spa reads the language of Sony's SPU Pipelining Assembler, and gives the
// module that package pipeline compiles. The spa command is a thin layer over the two.
package spa

import (
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/expr"
	"github.com/spagen/spu/spagen/spa/internal/lower"
	"github.com/spagen/spu/spagen/spa/internal/preprocess"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// Options are the choices that affect how source is read. The zero value is that
// of a bare command line.
type Options struct {
	Defines     []Define
	IncludeDirs []string
	// Settings hold until the source changes them. Nil means level 2.
	Settings *ir.Settings
	// NoPICWarnings allows absolute addresses without a warning.
	NoPICWarnings bool
	// KeepPreprocessed asks for Unit.Preprocessed.
	KeepPreprocessed bool
	// PreprocessOnly leaves the statements unparsed, and Unit.Module nil.
	PreprocessOnly bool
}

// A Define is a preprocessor symbol from the command line.
type Define struct {
	Text string // NAME, which gives it the value 1, or NAME=VALUE
	Type DefineType
}

// DefineType says what a Define's value is converted to.
type DefineType uint8

// The types of -D, -Df and -Dd.
const (
	AsWritten = DefineType(expr.Int)
	Single    = DefineType(expr.Single)
	Double    = DefineType(expr.Double)
)

// A Unit is what came of reading a file and those that it includes.
type Unit struct {
	// Module is nil if there were errors.
	Module *ir.Module
	// Sources has the main file first, and then each included one.
	Sources []Source
	// Preprocessed has each statement on the line of the main file that it came from.
	Preprocessed []byte
}

// Paths lists the files that were read.
func (u *Unit) Paths() (paths []string) {
	for _, s := range u.Sources {
		paths = append(paths, s.Path)
	}
	return paths
}

// A Source is a file as it was read.
type Source struct {
	Name string // in positions: relative to the working directory
	Path string // as it was given or found
	Text string // with any byte-order mark gone, and \n between lines
}

// ReadSource reads a text file as ParseFile does. As on Windows, the path may have
// backslashes and any letter case.
func ReadSource(path string) (Source, error) {
	f, err := preprocess.ReadFile(preprocess.Locate(path))
	if err != nil {
		return Source{}, err
	}
	return Source(*f), nil
}

// Relative returns path as seen from the working directory, like Source.Name.
func Relative(path string) string { return preprocess.Relative(path) }

// ParseFile reads the file at path. It always returns a Unit.
func ParseFile(path string, o Options) (*Unit, ir.Diagnostics) {
	main, err := ReadSource(path)
	if err != nil {
		return &Unit{}, ir.Diagnostics{ir.Errorf(nil, "cannot read the source: %v", err)}
	}
	return parseOnDisk(new(preprocess.File(main)), o)
}

// Parse is ParseFile for text that is already in memory.
func Parse(path string, text []byte, o Options) (*Unit, ir.Diagnostics) {
	main, err := preprocess.NewFile(path, text)
	if err != nil {
		return &Unit{}, ir.Diagnostics{ir.Errorf(nil, "%v", err)}
	}
	return parseOnDisk(main, o)
}

func parseOnDisk(main *preprocess.File, o Options) (*Unit, ir.Diagnostics) {
	disk := preprocess.Disk{Dirs: o.IncludeDirs, Files: []*preprocess.File{main}}
	unit, diagnostics := parse(main, disk.Include, o)
	for _, f := range disk.Files {
		unit.Sources = append(unit.Sources, Source(*f))
	}
	return unit, diagnostics
}

func parse(main *preprocess.File, include preprocess.Includer, o Options) (*Unit, ir.Diagnostics) {
	var log token.Log
	var listing preprocess.Listing
	settings := ir.Settings{Level: 2}
	if o.Settings != nil {
		settings = *o.Settings
	}
	pre := preprocess.New(preprocess.Config{Log: &log, Include: include, IsMnemonic: syntax.IsMnemonic})
	parser := syntax.NewParser(syntax.Config{Log: &log, Settings: settings, Macros: pre.Macros(), Symbols: pre.Symbols()})
	pre.Emit = func(statement token.Line, mainLine int32) {
		if o.KeepPreprocessed {
			listing.Add(statement, mainLine)
		}
		if !o.PreprocessOnly {
			parser.Statement(statement)
		}
	}
	for _, d := range o.Defines {
		log.Error(pre.Define(d.Text, expr.Kind(d.Type)))
	}
	pre.Run(main)
	unit := &Unit{}
	if !o.PreprocessOnly {
		unit.Module = build(main.Name, parser.Finish(), &log, o)
	}
	if o.KeepPreprocessed {
		unit.Preprocessed = listing.Finish(main)
	}
	return unit, log.Diagnostics
}

func build(path string, file *syntax.File, log *token.Log, o Options) *ir.Module {
	if !log.Failed() && len(file.Funcs)+len(file.Data)+len(file.Linkage) == 0 {
		log.Error(ir.Errorf(&ir.Pos{Pos: mach.Pos{File: path, Line: 1, Col: 1}}, "the file has no functions and no data"))
	}
	if log.Failed() {
		return nil
	}
	m := &ir.Module{Source: path, Data: file.Data, Linkage: file.Linkage}
	callees := lower.FindCallees(file)
	for _, f := range file.Funcs {
		m.Funcs = append(m.Funcs, lower.Func(f, callees, log))
		if !o.NoPICWarnings {
			lower.WarnOfAddresses(f, log)
		}
	}
	return m
}
