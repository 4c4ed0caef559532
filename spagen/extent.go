package spagen

// extent is a stack array or a symbol's data, for a pointer whose place in it is
// known while generating. The zero extent is memory of which nothing is known.
type extent struct {
	name  string
	bytes int
	at    int // the pointer's offset
}

func (e extent) plus(bytes int) extent {
	e.at += bytes
	return e
}

func (r reg) extent() extent { return r.addressOr(r.v).extent }

func (r reg) within(e extent) reg {
	at := r.addressOr(r.v)
	at.extent, r.address = e, &at
	return r
}

// checkBounds reports an access that misses its array. A load may hang over an end, as
// that of a short table into a vector does, and a store may fill the last quadword.
func (f *Func) checkBounds(at address, size int, isStore bool) {
	e := at.extent
	outside := e.at+size <= 0 || e.at >= e.bytes
	if isStore {
		outside = outside || e.at < 0 || e.at+size > (e.bytes+quadBytes-1)&^(quadBytes-1)
	}
	if e.name != "" && outside {
		f.errorf("bytes %d to %d lie outside %s, which has %d", e.at, e.at+size-1, e.name, e.bytes)
	}
}

// alignmentOf is what the address of a T must be a multiple of. A Quad is the way to ask
// for the quadword that any address lies in.
func alignmentOf[T Value]() int {
	if typeOf[T]().name == typeOf[Quad]().name {
		return 1
	}
	return typeOf[T]().Size()
}

// checkAlignment reports an element that is known not to lie at a multiple of its size.
// The SPU would drop the low bits of the address, and so reach other bytes.
func checkAlignment[T Value](f *Func, at address) {
	size := alignmentOf[T]()
	if past := at.skewOffset % size; at.skew == nil && past != 0 {
		f.errorf("this element of %d bytes lies %d past a multiple of %d: use LoadUnaligned or StoreUnaligned", size, past, size)
	}
}
