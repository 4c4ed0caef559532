package spagen_test

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The tutorial tidies a module that imports only the builder, and then tests its bindings.
func TestTidyKeepsTheModulesThatBindingsNeed(t *testing.T) {
	modules := func(args ...string) []string {
		list := append([]string{"list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}"}, args...)
		out, err := exec.Command("go", list...).Output()
		require.NoError(t, err)
		return strings.Fields(string(out))
	}
	assert.Subset(t, modules("-tags", "tidy", "."), modules("../sim/simtest"))
}
