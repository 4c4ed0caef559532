package ir

// Tested is what a test before a loop has shown of an access, as sets of streams of stores.
// It holds within one run of a region that is marked Tested.
type Tested struct {
	Stream uint32 // that a store belongs to
	Across uint32 // whose stores of earlier trips a load never reads
	Within uint32 // whose earlier stores of its own trip it never reads either
}

// Passes reports whether a test lets a load change places with a store that comes before
// it. Across is as for [Func.Promised]. Nothing is known of a store that comes after it.
func Passes(store, load *Access, across *Region) bool {
	if store == nil || load == nil {
		return false
	}
	streams := load.Tested.Within
	if across != nil {
		streams = load.Tested.Across
	}
	if streams&store.Tested.Stream == 0 {
		return false
	}
	r := load.Region
	for r != nil && !r.Tested {
		r = r.Parent
	}
	return r != nil && r.Encloses(store.Region) && (across == nil || r.Encloses(across))
}
