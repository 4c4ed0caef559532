package spa_test

import (
	_ "embed"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
	"github.com/spagen/spu/spagen/spa/togo"
)

var mazes = flag.Int("mazes", 30, "the number of random control-flow graphs for togo")

//go:embed promises_test.go
var promisesSource string

// translate turns sources into one generator, since each costs a run of the Go
// linker. It runs that, checks its promises about memory, and returns its object.
func translate(t *testing.T, sources []string) []byte {
	all := &spa.Unit{Module: &ir.Module{Source: "all.spa"}}
	for i, source := range sources {
		unit, diagnostics := spa.Parse(fmt.Sprint(i, ".spa"), []byte(source), spa.Options{})
		require.NoError(t, diagnostics.Err())
		if !strings.Contains(source, "// data:") {
			addPrefix(unit.Module, fmt.Sprint("s", i))
		}
		all.Sources = append(all.Sources, unit.Sources...)
		for _, d := range unit.Module.Data {
			d.Follows += len(all.Module.Funcs)
		}
		all.Module.Linkage = append(all.Module.Linkage, unit.Module.Linkage...)
		all.Module.Funcs = append(all.Module.Funcs, unit.Module.Funcs...)
		all.Module.Data = append(all.Module.Data, unit.Module.Data...)
	}
	generator, err := togo.Generate(all)
	require.NoError(t, err)
	dir := t.TempDir()
	files := map[string]string{
		"gen.go":      strings.Replace(string(generator), "m.Main()", "p, _ := m.IR(); report(p); m.Main()", 1),
		"promises.go": strings.Replace(promisesSource, "package spa_test", `package main; import "os"`, 1) + "func report(m *ir.Module) { os.Stdout.WriteString(promises(m)) }",
	}
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	object := filepath.Join(dir, "all.o")
	printed := testenv.Run(t, "go", "run", "-gcflags=-N -l", "-ldflags=-s", filepath.Join(dir, "gen.go"), filepath.Join(dir, "promises.go"), "-quiet", "-o", object)
	assert.Equal(t, strings.Split(promises(all.Module), "\n"), strings.Split(printed, "\n"))
	code, err := os.ReadFile(object)
	require.NoError(t, err)
	return code
}

func addPrefix(m *ir.Module, prefix string) {
	for _, f := range m.Funcs {
		f.Name = prefix + f.Name
		for i := range f.Symbols {
			f.Symbols[i] = prefix + f.Symbols[i]
		}
		for _, b := range f.Blocks {
			if b.Symbol != "" {
				b.Symbol = prefix + b.Symbol
			}
		}
		for v := range f.Values {
			if v.Ref != nil {
				v.Ref.Symbol = prefix + v.Ref.Symbol
			}
		}
	}
	for i := range m.Linkage {
		k := &m.Linkage[i]
		if k.Name = prefix + k.Name; k.Target.Symbol != "" {
			k.Target.Symbol = prefix + k.Target.Symbol
		}
	}
	for _, d := range m.Data {
		for i := range d.Symbols {
			d.Symbols[i].Name = prefix + d.Symbols[i].Name
		}
		for i := range d.Relocs {
			d.Relocs[i].Ref.Symbol = prefix + d.Relocs[i].Ref.Symbol
		}
	}
}

// maze is a function whose blocks jump anywhere. Each uses up fuel, so it ends.
func maze(seed uint64) string {
	r := rand.New(rand.NewPCG(seed, 0))
	blocks := 2 + r.IntN(7)
	text := ".cfunc qword mix(int a, int b)\nsf @result, a, b\n.endfunc\n" +
		".cfunc qword f(int x, int y, int z)\n.reg fuel, go, t, same=$4\n.memgroup g, h\nil fuel, 40\n"
	extras := []string{
		"", "", "rdch t, SPU_RdDec\n", "a t, x, z\nxor y, y, t\n", "il same, 7\na z, z, $4\n",
		"mov $3, y\nmov same, z\nbrsl $0, mix\nxor x, x, $3\n",
	}
	for i := range blocks {
		text += fmt.Sprintf("b%d: a %c, %c, %c\nroti y, y, 3\n", i, "xyz"[r.IntN(3)], "xyz"[r.IntN(3)], "xyz"[r.IntN(3)])
		text += fmt.Sprintf("stqd %s x, %d($1)\n", []string{"", "[g]", "[h]"}[r.IntN(3)], -16*(i+1))
		text += extras[r.IntN(len(extras))]
		switch to := r.IntN(blocks + 1); {
		case r.IntN(5) == 0:
		case r.IntN(12) == 0:
			text += "andi go, y, 3\nmov $3, x\nmov $4, z\nbrz go, mix\n"
		case to > i && r.IntN(6) == 0:
			text += fmt.Sprintf("ila go, b%d\nandi t, y, 2\nbinz t, go : b%[1]d, b%d\n", to, i+1+r.IntN(blocks-i))
		case r.IntN(6) == 0:
			text += fmt.Sprintf("ai fuel, fuel, -1\ncgti go, fuel, 0\nbrz go, b%d\nila go, b%d\nila t, b%d\nandi same, y, 4\nceqi same, same, 0\n"+
				"selb go, go, t, same\nbi go : b%[2]d, b%[3]d\n", blocks, to, r.IntN(blocks+1))
		case to > i && r.IntN(3) == 0:
			text += fmt.Sprintf("br b%d\n", to)
		case to > i:
			text += fmt.Sprintf("andi go, y, 1\nbrhz go, b%d\n", to)
		case r.IntN(2) == 0:
			text += fmt.Sprintf("ai fuel, fuel, -1\ncgti go, fuel, 0\nand go, go, x\nandi go, go, 3\nbrnz go, b%d\n", to)
		default:
			text += fmt.Sprintf("ai fuel, fuel, -1\ncgti go, fuel, 0\nbrz go, b%d\nbr b%d\n", i+1+r.IntN(blocks-i), to)
		}
	}
	return text + fmt.Sprintf("b%d: xor x, x, y\na @result, x, z\n.endfunc\n// args: 12345 678901 2345", blocks)
}

// Mazes have what random programs lack: loops with two ways in, and computed jumps.
func TestMazesAreRightAtEveryLevel(t *testing.T) {
	for seed := range 3 * *mazes {
		source := maze(uint64(seed))
		args := arguments(t, source)
		want := call(t, compile(t, source, 0), "f", args)
		require.Equal(t, want, call(t, compile(t, source, 1+seed%3), "f", args), source)
	}
}

func TestTogo(t *testing.T) {
	var sources []string
	// These would not link into the one large program.
	unlinkable := []string{
		"a label is an offset", "accesses by one label and one register keep their order",
		"an extern is left to the linker", "a call clobbers the other volatile registers",
	}
	eachRule(t, func(name, source string) {
		if !strings.Contains(source, "// error:") && !slices.Contains(unlinkable, name) {
			sources = append(sources, source)
		}
	})
	for seed := range *mazes {
		sources = append(sources, maze(uint64(seed)))
	}
	runnable := sources
	sources = append(sources, probes)
	for _, k := range corpus.All() {
		if k.Peers != nil {
			sources = append(sources, k.Source)
		}
	}
	object := translate(t, sources)
	for i, source := range runnable {
		if heading(source, "want")+heading(source, "args") != "" {
			args := arguments(t, source)
			assert.Equal(t, call(t, compile(t, source, 0), "f", args), call(t, object, fmt.Sprint("s", i, "f"), args), source)
		}
	}
	checkProbes(t, object, fmt.Sprint("s", len(runnable), "f"))
	for _, k := range corpus.All() {
		if k.Peers != nil {
			checkKernel(t, k, object)
		}
	}
}

const probes = `
.cfunc int f(vector float v, int n)
    .assert n, "n is 100% \"set\""
loop:
    fa      v, v, v
    .printf "%d %u %c %x %5.1f 100%%\t%v\n", n, n, n, v, v, v
    .printf "%v %v %v %v %v %v %v %v\n", v:i8x16, v:u8, v:i16x8, v:u16, v:u32x4, v:i64, v:u64x2, v:f32x4
    .printf "%x\n", v:f64x2
    ai      n, n, -40
    cgti    @result, n, 0
    brnz    @result, loop
    .printf "done\n"
.endfunc`

// checkProbes holds the translation of probes to printing the same, and failing alike.
func checkProbes(t *testing.T, translated []byte, name string) {
	run := func(object []byte, name string, n isa.Quad) (string, error) {
		program, err := sim.Load(object)
		require.NoError(t, err)
		var printed strings.Builder
		_, err = sim.New(program, sim.Config{Stdout: &printed}).Call(name, isa.Quad{0x3f800000, 0xc0000000, 0x40400000, 0}, n)
		return printed.String(), err
	}
	want, err := run(compile(t, probes, 0), "f", isa.Quad{105})
	require.NoError(t, err)
	require.Contains(t, want, "65 65 A 40800000   4.0 100%\t")
	got, err := run(translated, name, isa.Quad{105})
	require.NoError(t, err)
	assert.Equal(t, want, got)
	_, err = run(translated, name, isa.Quad{0, 1, 1, 1})
	assert.ErrorContains(t, err, `assertion failed: n is 100% "set"`)
}

func checkKernel(t *testing.T, k corpus.Kernel, object []byte) {
	require.NoError(t, k.Check([]int{k.MinTrips(), k.MinTrips() + 1, 17}, object))
	text, err := k.Compile(ir.Settings{Level: togo.Level}, pipeline.Options{})
	require.NoError(t, err)
	want, err := k.Measure(text.Object, isa.Cell)
	require.NoError(t, err)
	got, err := k.Measure(object, isa.Cell)
	require.NoError(t, err)
	assert.LessOrEqual(t, got.Cycles, want.Cycles, k.Name)
	// The function lies elsewhere in its object, which moves the fetch boundaries.
	assert.LessOrEqual(t, got.Call16, want.Call16+16, k.Name)
}
