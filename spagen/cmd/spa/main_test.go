package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"spa": main}) }

func TestScripts(t *testing.T) { testscript.Run(t, scripts(t, "testdata")) }

func TestMakefiles(t *testing.T) {
	testenv.Program(t, "make")
	testscript.Run(t, scripts(t, "testdata/make"))
}

// scripts adds the command "returns FILE.o QUAD", which calls the object's function f.
func scripts(t *testing.T, dir string) testscript.Params {
	returns := func(ts *testscript.TestScript, _ bool, args []string) {
		got, err := result(ts.MkAbs(args[0]))
		if ts.Check(err); got != args[1] {
			ts.Fatalf("f returned %s", got)
		}
	}
	return testscript.Params{
		Dir: dir, RequireExplicitExec: true,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"returns": returns},
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", testenv.Root(t))
			return nil
		},
	}
}

func result(path string) (string, error) {
	object, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	program, err := sim.Load(object)
	if err != nil {
		return "", err
	}
	r, err := sim.New(program, sim.Config{}).Call("f")
	return r.Value.String(), err
}

// The README of testdata/cases says what its files' first lines mean.
func TestCases(t *testing.T) {
	messages := map[string]string{
		"bad-immediate.spa":        "-512..511",
		"bad-mixed-arithmetic.spa": "integers and floats do not mix",
		"bad-recursive-macro.spa":  "macro Again calls itself",
		"bad-register.spa":         "'totl'; did you mean 'total'?",
	}
	object := filepath.Join(t.TempDir(), "case.o")
	t.Chdir("testdata/cases")
	names, err := filepath.Glob("*.spa")
	require.NoError(t, err)
	require.NotEmpty(t, names)
	for _, name := range names {
		text, err := os.ReadFile(name)
		require.NoError(t, err)
		heading := func(pattern string) string {
			return string(append(regexp.MustCompile(pattern).FindSubmatch(text), nil, nil)[1])
		}
		for level := range 4 {
			var stderr strings.Builder
			err := run(append(strings.Fields(heading(`// flags: (.*)`)), fmt.Sprint("-O", level), "-o", object, name), io.Discard, &stderr)
			if line := heading(`// error: line (\d+)`); line != "" {
				require.Error(t, err, name)
				assert.Regexp(t, `^`+name+`:`+line+`:\d+: error: .*`+regexp.QuoteMeta(messages[name]), stderr.String())
				continue
			}
			require.NoError(t, err, "%s", &stderr)
			got, err := result(object)
			require.NoError(t, err, name)
			assert.Equal(t, heading(`// want: (\w+)`), got, "%s at -O%d", name, level)
		}
	}
}
