package main

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// Each script starts with old.o, which is its old.spa compiled.
func TestLiftScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata/lift", Setup: func(env *testscript.Env) error {
		object, err := new(compileFlags{CPU: "cell"}).object(filepath.Join(env.WorkDir, "old.spa"), io.Discard)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(env.WorkDir, "old.o"), object, 0o666)
	}})
}
