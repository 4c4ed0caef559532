package spa_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/spa"
)

// TestGuide compiles and runs the examples of Sony's user's guide, by their lines in it.
func TestGuide(t *testing.T) {
	text, err := os.ReadFile(testenv.Shared(t, "papers/spa-users-guide.txt"))
	require.NoError(t, err)
	lines := strings.Split(string(text), "\n")
	// Page breaks, elisions and the guide's own slips
	mend := strings.NewReplacer("```", "", "(...)", "", "... Do something with IN ....", "", "\n    ...\n", "\n",
		"ilf32regName", "ilf32 regName", "0xEEEEEEEEE_", "0xEEEEEEEE_", "brnz  count, loop", "ai count, count, -1; brnz count, loop")
	for _, span := range [][2]int{
		{291, 316}, {733, 734}, {751, 752}, {762, 763}, {775, 790}, {804, 811}, {880, 910}, {918, 945}, {957, 957},
		{967, 988}, {997, 997}, {1005, 1005}, {1040, 1040}, {1050, 1051}, {1076, 1081}, {1112, 1124}, {1132, 1160},
		{1174, 1182}, {1188, 1198}, {1205, 1206}, {1217, 1226}, {1244, 1244}, {1258, 1262}, {1274, 1276}, {1282, 1288},
		{1312, 1341}, {1382, 1386}, {1408, 1411}, {1423, 1427}, {1585, 1608}, {1622, 1645}, {1671, 1708},
	} {
		example := strings.Join(lines[span[0]-1:span[1]], "\n")
		if span[0] == 1382 {
			example += "\n" + strings.Join(lines[1391:1400], "\n")
		}
		t.Run(fmt.Sprint("line ", span[0]), func(t *testing.T) { runExample(t, mend.Replace(example)) })
	}
}

func runExample(t *testing.T, source string) {
	params := []string{"qword p3", "qword p4", "qword p5", "int count"}
	if !strings.Contains(source, ".endfunc") && !strings.Contains(source, ".rodata") {
		// A fragment gets its registers as parameters.
		_, diagnostics := spa.Parse("t.spa", []byte(".cfunc void f(int count)\n"+source+"\n.endfunc"), spa.Options{})
		for _, unknown := range regexp.MustCompile(`unknown register '(\w+)'`).FindAllStringSubmatch(diagnostics.Error(), -1) {
			if param := "qword " + unknown[1]; !slices.Contains(params, param) {
				params = append(params, param)
			}
		}
		source = ".cfunc void f(" + strings.Join(params, ", ") + ")\n" + source + "\n.endfunc"
	}
	source = strings.Replace(source, ".reg tableBase", ".reg tableBase, val, someOffset", 1)
	args := slices.Repeat([]isa.Quad{isa.Splat(0x10000)}, len(params))
	args[3] = isa.Splat(5)
	externs := sim.Linker{Base: 0x100, Symbols: map[string]uint64{"SomeGlobal": 0x8000, "MyTable": 0x9000}}
	for level := range 4 {
		program, err := externs.Link(sim.File{Name: "t.o", Data: compile(t, source, level)})
		require.NoError(t, err)
		for _, f := range parse(t, source, spa.Options{}).Funcs {
			_, err := sim.New(program, sim.Config{CycleLimit: 100_000}).Call(f.Name, args...)
			require.NoError(t, err)
		}
	}
}
