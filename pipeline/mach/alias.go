package mach

// AddAliases gives each second name of a symbol the entry that the symbol has.
func AddAliases[T any](bySymbol map[string]T, linkage []Linkage) {
	for _, k := range linkage {
		if entry, known := bySymbol[k.Target.Symbol]; known && k.Kind == Alias && k.Target.Addend == 0 {
			bySymbol[k.Name] = entry
		}
	}
}
