package spa_test

import "github.com/spagen/spu/pipeline/ir"

// promises has a line for each function, with a letter for what it promises of each
// pair of accesses. TestTogo also compiles this file into the generator.
func promises(m *ir.Module) string {
	var text []byte
	for _, f := range m.Funcs {
		f = f.Clone()
		f.RemoveDead()
		var accesses []*ir.Access
		for v := range f.Values {
			if v.Access != nil {
				accesses = append(accesses, v.Access)
			}
		}
		text = append(text, f.Name+" "...)
		for i, a := range accesses {
			for _, b := range accesses[:i] {
				letter := byte('a')
				for weight, across := range []*ir.Region{nil, a.Region, a.Region.Parent} {
					if f.Promised(a, b, across) {
						letter += 1 << weight
					}
				}
				text = append(text, letter)
			}
		}
		text = append(text, '\n')
	}
	return string(text)
}
