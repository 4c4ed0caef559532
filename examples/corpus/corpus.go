// Package corpus holds the kernels that the compiler is measured on, and the way
// to build, check and time them. Command bench prints the figures.
//
// Every kernel is unscheduled .spa with the signature
//
//	NAME(qword* out, qword* in, qword* aux, int count)
//
// where count, at most 240, is the trips of the loop that is timed. A comment of
// the form "// data: f32" says what the three buffers hold.
package corpus

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa"
)

//go:embed kernels engine flow nests
var files embed.FS

// Sets names the folders of kernels that Set reads.
var Sets = []string{"kernels", "engine", "flow", "nests"}

// Kernel is one source file, whose only function has its name.
type Kernel struct {
	Name   string
	Source string
	// Peers holds the kernel's row of peers.tsv by column, such as "bound" or
	// "gcc_cycles". It is nil for a kernel that GCC was not run on.
	Peers map[string]float64
}

// All lists by name the kernels of the first set, which are single loops.
func All() []Kernel { return Set(Sets[0]) }

// Set lists by name the kernels of one of Sets.
func Set(name string) []Kernel {
	folder, _ := fs.Sub(files, name)
	kernels, _ := Read(folder) // it is embedded
	return kernels
}

// Read lists by name the kernels of a folder, one to a .spa file, with their rows of
// its peers.tsv if it has one.
func Read(folder fs.FS) ([]Kernel, error) {
	paths, _ := fs.Glob(folder, "*.spa")
	kernels, peers := make([]Kernel, len(paths)), readPeers(folder)
	for i, p := range paths {
		text, err := fs.ReadFile(folder, p)
		if err != nil {
			return nil, err
		}
		name := strings.TrimSuffix(p, ".spa")
		kernels[i] = Kernel{Name: name, Source: string(text), Peers: peers[name]}
	}
	return kernels, nil
}

func readPeers(folder fs.FS) map[string]map[string]float64 {
	text, _ := fs.ReadFile(folder, "peers.tsv")
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	columns, peers := strings.Split(lines[0], "\t"), map[string]map[string]float64{}
	for _, line := range lines[1:] {
		cells, row := strings.Split(line, "\t"), map[string]float64{}
		for i, cell := range cells {
			if number, err := strconv.ParseFloat(cell, 64); err == nil {
				row[columns[i]] = number
			}
		}
		peers[cells[0]] = row
	}
	return peers
}

// MinTrips is the least count that the kernel may be called with.
func (k Kernel) MinTrips() int {
	_, rest, _ := strings.Cut(k.Source, "$mintrip<")
	digits, _, _ := strings.Cut(rest, ">")
	n, _ := strconv.Atoi(digits)
	return max(n, 1)
}

// Parse reads the kernel, to be compiled with the given settings.
func (k Kernel) Parse(settings ir.Settings) (*ir.Module, error) {
	unit, diags := spa.Parse(k.Name+".spa", []byte(k.Source), spa.Options{Settings: &settings})
	if err := diags.Err(); err != nil {
		return nil, err
	}
	return unit.Module, nil
}

// Build is a compiled kernel.
type Build struct {
	Module *mach.Module
	Object []byte // relocatable ELF
}

// Compile takes the kernel from text to object file.
func (k Kernel) Compile(settings ir.Settings, options pipeline.Options) (Build, error) {
	source, err := k.Parse(settings)
	if err != nil {
		return Build{}, err
	}
	module, diags := pipeline.Compile(source, options)
	if err := diags.Err(); err != nil {
		return Build{}, err
	}
	object, err := emit.Object(module, emit.Options{})
	return Build{module, object}, err
}
