package lift_test

import (
	"bytes"
	"debug/elf"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/lift"
)

// eachCase visits the GNU assembly in testdata/*.txtar. Comments say what must happen:
//
//	# kept: NAME TEXT   the function is passed through for that reason; all others are lifted
//	# has: TEXT         the lifted text holds it, blanks aside; "lacks" is the reverse
//	# call: NUMBERS     f gives the same results as before, with those in $3 and up
//	# arguments: N      it is lifted with that promise
func eachCase(t testing.TB, visit func(name, source string)) {
	paths, err := filepath.Glob("testdata/*.txtar")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		require.NoError(t, err)
		for _, f := range archive.Files {
			visit(f.Name, string(f.Data))
		}
	}
}

func wishes(source, key string) (list []string) {
	for _, match := range regexp.MustCompile(`(?m)^# `+key+`: (.*)`).FindAllStringSubmatch(source, -1) {
		list = append(list, match[1])
	}
	return list
}

// library is the other object that the cases are linked with.
const library = `
	.global scramble, abort, setjmp, outside, chained, through, sumTables
	.weak numbers, floats
scramble:
	a $3,$3,$4; xori $3,$3,85; il $4,7; il $20,1; il $2,2; il $75,3; il $79,4; stqd $4,-16($1); stqd $4,16($1); bi $0
abort:	stop
setjmp:	il $3,0; bi $0
chained: a $3,$3,$2; bi $0
through: bi $3
sumTables: lqa $3,numbers; lqa $4,floats; a $3,$3,$4; bi $0
	.data
	.align 4
outside: .word 5,6,7,8
`

// liftCase returns a case's object, the one that takes its place, and how that came about.
func liftCase(t *testing.T, source string) (object, replacement []byte, result *lift.Result) {
	options := lift.Options{Always: true}
	for _, n := range wishes(source, "arguments") {
		options.Arguments = new(int(numbers(t, n)[0][0]))
	}
	object = testenv.Assemble(t, source)
	replacement, result = relift(t, object, options)
	return object, replacement, result
}

func numbers(t *testing.T, text string) (quads []isa.Quad) {
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.ParseUint(word, 0, 32)
		require.NoError(t, err)
		quads = append(quads, isa.Splat(uint32(n)))
	}
	return quads
}

func TestCases(t *testing.T) {
	others := testenv.Assemble(t, library)
	eachCase(t, func(name, source string) {
		t.Run(name, func(t *testing.T) {
			object, replacement, result := liftCase(t, source)
			checkText(t, source, result)
			checkReplacement(t, source, object, replacement, others)
		})
	})
}

// checkReplacement links each object with GNU ld, and makes the case's calls to both.
func checkReplacement(t *testing.T, source string, object, replacement, others []byte) {
	assert.Equal(t, linkerView(t, object), linkerView(t, replacement))
	calls, matters := wishes(source, "call"), allButLink
	if len(calls) == 0 {
		return
	}
	if strings.Contains(source, "sl ") || strings.Contains(source, "ila ") {
		matters = resultAndSaved
	}
	link := func(o []byte) *sim.Program { return load(t, testenv.Link(t, [][]byte{o, others}, "-e", "f")) }
	old, lifted, data := link(object), link(replacement), corpus.Kernel{}.Data()
	for _, args := range calls {
		want, err := call(old, "f", data, numbers(t, args))
		require.NoError(t, err)
		got, err := call(lifted, "f", data, numbers(t, args))
		require.NoError(t, err, args)
		require.NoError(t, got.diff(&want, matters), args)
	}
}

func checkText(t *testing.T, source string, result *lift.Result) {
	kept := map[string]string{}
	for _, wish := range wishes(source, "kept") {
		name, reason, _ := strings.Cut(wish, " ")
		kept[name] = reason
	}
	for _, f := range result.Funcs {
		if kept[f.Name] == "" {
			assert.Empty(t, f.Reason, f.Name)
		}
		assert.Contains(t, f.Reason, kept[f.Name], f.Name)
		delete(kept, f.Name)
	}
	assert.Empty(t, kept)
	text := strings.Join(strings.Fields(string(result.Text)), " ")
	for _, wish := range wishes(source, "has") {
		assert.True(t, strings.Contains(text, wish), "no %q in\n%s", wish, result.Text)
	}
	for _, wish := range wishes(source, "lacks") {
		assert.False(t, strings.Contains(text, wish), "%q in\n%s", wish, result.Text)
	}
}

// linkerView says of each global symbol how it binds, and which section has it.
func linkerView(t *testing.T, object []byte) map[string]string {
	file, err := elf.NewFile(bytes.NewReader(object))
	require.NoError(t, err)
	symbols, err := file.Symbols()
	require.NoError(t, err)
	view := map[string]string{}
	for _, s := range symbols {
		home := s.Section.String()
		if int(s.Section) < len(file.Sections) {
			home = file.Sections[s.Section].Name
		}
		if bind := elf.ST_BIND(s.Info); bind != elf.STB_LOCAL {
			view[s.Name] = bind.String() + " " + home
		}
	}
	return view
}

// With nothing lifted, GNU ld must make the same program of the old object, of the new
// one, and of the new one's listing.
func TestWhatIsPassedThroughIsUnchanged(t *testing.T) {
	others := testenv.Assemble(t, library)
	image := func(t *testing.T, object []byte) []byte {
		program := load(t, testenv.Link(t, [][]byte{object, others}, "-e", "abort"))
		return sim.New(program, sim.Config{}).Read(0, int(program.End()))
	}
	eachCase(t, func(name, source string) {
		t.Run(name, func(t *testing.T) {
			source += "\n.section .text.other,\"ax\"\n.align 4\n.global other\nother: bi $0\n"
			object := testenv.Assemble(t, ".align 3\n"+source)
			replacement, result := relift(t, object, lift.Options{Functions: []string{"other"}})
			want := image(t, object)
			require.Equal(t, want, image(t, replacement), "%s", result.Text)
			listing, err := emit.Assembly(compile(t, result.Text), emit.Options{})
			require.NoError(t, err)
			assert.Equal(t, want, image(t, testenv.Assemble(t, string(listing))), "%s", listing)
		})
	})
}

const copyLoop = `
	.file 1 "copy.c"
	.global f
	.type f,@function
f:	.loc 1 2
	lqd $6,0($4); fm $7,$6,$6; fm $7,$7,$7
	.loc 1 3
	stqd $7,0($3); ai $3,$3,16; ai $4,$4,16; ai $5,$5,-1; brnz $5,f
	bi $0
	.global g
g:	bi $0
`

func TestOptions(t *testing.T) {
	object := testenv.Assemble(t, copyLoop)
	lifted := func(o lift.Options) (string, []lift.Func) {
		_, result := relift(t, object, o)
		return string(result.Text), result.Funcs
	}
	text, funcs := lifted(lift.Options{Source: func(file string) string { return "void f() {\n\tx = *in *\x00 *in;\r\n" }})
	assert.Less(t, 2*funcs[0].After, funcs[0].Before)
	assert.Contains(t, funcs[1].Reason, "it would not get faster")
	for _, want := range []string{".output $1-$127\n", ".ordered", "// copy.c:2: x = *in *  *in;\n", "// copy.c:3\n"} {
		assert.Contains(t, text, want)
	}

	text, funcs = lifted(lift.Options{Functions: []string{"f"}, Results: new(0), Independent: true})
	assert.Len(t, funcs, 1)
	assert.Contains(t, text, ".input  $1, $3-$5, $80-$127\n    .output $1, $80-$127\n    .reg ")

	_, err := lift.Object(object, lift.Options{Functions: []string{"h"}})
	assert.EqualError(t, err, `there is no function "h", only f, g`)
	_, err = lift.Object(object, lift.Options{Results: new(73)})
	assert.ErrorContains(t, err, "0 to 72 registers")
}

func TestWhatIsNoObjectIsRefused(t *testing.T) {
	object := testenv.Assemble(t, copyLoop)
	for want, file := range map[string][]byte{
		"not an ELF file":        []byte(copyLoop),
		"damaged ELF file":       object[:len(object)-30],
		"has lost its relocatio": testenv.Link(t, [][]byte{object}, "-e", "f"),
	} {
		_, err := lift.Object(file, lift.Options{})
		assert.ErrorContains(t, err, want)
	}
}

// FuzzObject holds that any bytes give an error, or else text that compiles.
func FuzzObject(f *testing.F) {
	eachCase(f, func(_, source string) { f.Add(testenv.Assemble(f, source)) })
	f.Fuzz(func(t *testing.T, object []byte) {
		result, err := lift.Object(object, lift.Options{Always: len(object)%8 == 0})
		if err != nil {
			return
		}
		for _, outcome := range result.Funcs {
			require.NotContains(t, outcome.Reason, "internal error")
		}
		_, err = emit.Object(compile(t, result.Text), emit.Options{})
		require.NoError(t, err)
	})
}
