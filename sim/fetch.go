package sim

import "github.com/spagen/spu/isa"

// A fetcher models sequential instruction fetch, which gets the local store
// only in cycles that loads, stores and hints leave free. Entering a line
// requests the one after the next. A line lasts longer than a request's window,
// so only one request is open at a time.
type fetcher struct {
	line     uint32 // the address of the line being run
	free     uint64 // the first cycle, from the request's on, in which the port is not known to be busy
	deadline uint64 // the last cycle of the request's window
	missing  bool   // the next line's request was starved
}

// restart notes a jump, which brings the target's line and those just after it.
func (f *fetcher) restart(target uint32) {
	*f = fetcher{line: target & isa.InstAddressMask &^ (isa.FetchLineBytes - 1), deadline: never}
}

// enter moves on to the next line, and reports whether it has yet to be fetched.
func (f *fetcher) enter(line uint32) (starved bool) {
	starved = f.missing
	// The late fetch brings the following line too.
	f.line, f.missing = line, !starved && f.free > f.deadline
	return starved
}

func (f *fetcher) request(cycle uint64) { f.free, f.deadline = cycle, cycle+isa.FetchWindow }

func (f *fetcher) usePort(cycle uint64) {
	if cycle == f.free {
		f.free++
	}
}
