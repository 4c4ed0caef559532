package spa_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/tools/txtar"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
)

// eachRule visits the sources in testdata/*.txtar. Each is named for a rule of the
// language, and its comments say what must happen:
//
//	// error: TEXT, or warning or note, on each line that gets a diagnostic
//	// args: the numbers that fill $3 and up
//	// want: $3 after a call of f, or the word that fills it
func eachRule(t testing.TB, visit func(name, source string)) {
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

func TestLanguage(t *testing.T) {
	eachRule(t, func(name, source string) {
		t.Run(name, func(t *testing.T) {
			unit, diagnostics := spa.Parse("t.spa", []byte(source), spa.Options{})
			checkDiagnostics(t, source, diagnostics)
			if diagnostics.Err() != nil {
				assert.Nil(t, unit.Module)
				return
			}
			for _, f := range unit.Module.Funcs {
				require.NoError(t, f.Verify())
			}
			checkResult(t, source)
		})
	})
}

func checkDiagnostics(t *testing.T, source string, diagnostics ir.Diagnostics) {
	expectation := regexp.MustCompile(`// (error|warning|note): (.*)`)
	left := slices.Clone(diagnostics)
	for i, line := range strings.Split(source, "\n") {
		if want := expectation.FindStringSubmatch(line); want != nil {
			before := len(left)
			left = slices.DeleteFunc(left, func(d ir.Diagnostic) bool {
				return int(d.Pos.Plain().Line) == i+1 && string(d.Severity) == want[1] && strings.Contains(d.Message, want[2])
			})
			assert.Equal(t, 1, before-len(left), "line %d: %s", i+1, line)
		}
	}
	assert.Empty(t, left.Error())
}

func heading(source, key string) string {
	_, rest, _ := strings.Cut(source, "// "+key+": ")
	value, _, _ := strings.Cut(rest, "\n")
	return value
}

func arguments(t *testing.T, source string) (args []isa.Quad) {
	for word := range strings.FieldsSeq(heading(source, "args")) {
		n, err := strconv.ParseUint(word, 0, 32)
		require.NoError(t, err)
		args = append(args, isa.Splat(uint32(n)))
	}
	return args
}

func checkResult(t *testing.T, source string) {
	want := heading(source, "want")
	if len(want) == 8 {
		want = strings.Repeat(want, 4)
	}
	for level := range 4 {
		object := compile(t, source, level)
		if want != "" {
			assert.Equal(t, want, call(t, object, "f", arguments(t, source)).String(), "at -O%d", level)
		}
	}
}

// The same text must give the same module however an editor saved it, and so must
// its preprocessed form.
func TestEquivalentTexts(t *testing.T) {
	eachRule(t, func(name, source string) {
		unit, diagnostics := spa.Parse("t.spa", []byte(source), spa.Options{KeepPreprocessed: true})
		if diagnostics.Err() != nil {
			return
		}
		assert.Equal(t, strings.Count(source, "\n"), strings.Count(string(unit.Preprocessed), "\n"), name)
		for form, text := range map[string]string{
			"preprocessed":     string(unit.Preprocessed),
			"CRLF":             strings.ReplaceAll(source, "\n", " \t\r\n"),
			"CR":               strings.ReplaceAll(source, "\n", "\r"),
			"tabs":             strings.ReplaceAll(source, "    ", "\t"),
			"no-break spaces":  strings.ReplaceAll(source, "    ", "\u00a0"),
			"byte-order mark":  "\ufeff" + source,
			"UTF-16":           "\xff\xfe" + strings.Join(strings.Split(source, ""), "\x00") + "\x00",
			"no final newline": strings.TrimSpace(source),
			"Latin-1":          "// caf\xe9 \x00\n" + source + "\x1a",
		} {
			other, diagnostics := spa.Parse("t.spa", []byte(text), spa.Options{})
			require.NoError(t, diagnostics.Err(), "%s: %s", name, form)
			assert.Equal(t, dump(unit.Module), dump(other.Module), "%s: %s", name, form)
		}
	})
}

func dump(m *ir.Module) (text string) {
	for _, f := range m.Funcs {
		text += f.String()
	}
	for _, d := range m.Data {
		text += string(d.Bytes)
	}
	return text
}
