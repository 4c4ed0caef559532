package lift_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/spagen/spa"
	"github.com/spagen/spu/spagen/spa/togo"
)

const saveObjects = `package main

import (
	"log"
	"os"

	"github.com/spagen/spu/spagen"
)

func main() {}

func save(m *spagen.Module, path string) {
	object, err := m.Object()
	if err == nil {
		err = os.WriteFile(path, object, 0o600)
	}
	if err != nil {
		log.Fatalf("%s: %v", path, err)
	}
}
`

// generate translates each text to Go, and returns the objects that the Go makes. The
// generators become the files of one program, since each program costs a run of the linker.
func generate(t *testing.T, texts [][]byte) (objects [][]byte) {
	dir := t.TempDir()
	path := func(i int, suffix string) string { return filepath.Join(dir, fmt.Sprint("case", i, suffix)) }
	args := []string{"run", "-gcflags=-N -l", "-ldflags=-s", path(len(texts), ".go")}
	require.NoError(t, os.WriteFile(args[len(args)-1], []byte(saveObjects), 0o600))
	definitions := regexp.MustCompile(`(?m)^(func |\t)(\w+\(m[ )])`)
	for i, text := range texts {
		unit, diagnostics := spa.Parse("lifted.spa", text, spa.Options{NoPICWarnings: true})
		require.NoError(t, diagnostics.Err())
		generator, err := togo.Generate(unit)
		require.NoError(t, err)
		source := strings.NewReplacer("func main()", "func init()", "m.Main()", fmt.Sprintf("save(m, %q)", path(i, ".o"))).
			Replace(definitions.ReplaceAllString(string(generator), fmt.Sprint("${1}case", i, "_$2")))
		require.NoError(t, os.WriteFile(path(i, ".go"), []byte(source), 0o600))
		args = append(args, path(i, ".go"))
	}
	testenv.Run(t, "go", args...)
	for i := range texts {
		object, err := os.ReadFile(path(i, ".o"))
		require.NoError(t, err)
		objects = append(objects, object)
	}
	return objects
}

func TestLiftedTextGoesOnToGo(t *testing.T) {
	var names, sources []string
	var objects, texts [][]byte
	seen := 0
	eachCase(t, func(name, source string) {
		if seen++; seen%6 == 0 || *thorough {
			object, _, result := liftCase(t, source)
			names, sources, objects, texts = append(names, name), append(sources, source), append(objects, object), append(texts, result.Text)
		}
	})
	others := testenv.Assemble(t, library)
	for i, replacement := range generate(t, texts) {
		t.Run(names[i], func(t *testing.T) { checkReplacement(t, sources[i], objects[i], replacement, others) })
	}
}
