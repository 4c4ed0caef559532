package spagen

import (
	bin "encoding/binary"
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// Symbol is an address that the linker fills in: of data, of a function or of
// something in another object.
type Symbol struct {
	ref  mach.Ref
	m    *Module
	data *mach.Data // set if the module defines it as data
	at   int        // its place among the symbols of data
}

// Datum is a part of a module's data: [Values], or a [Symbol], which gives a word
// that holds its address. Parts follow each other without padding.
type Datum interface{ appendTo(*mach.Data) }

type encoded []byte

func (e encoded) appendTo(d *mach.Data) { d.Bytes = append(d.Bytes, e...) }

func (s Symbol) appendTo(d *mach.Data) {
	d.Relocs = append(d.Relocs, mach.DataReloc{Offset: len(d.Bytes), Ref: s.ref})
	d.Bytes = append(d.Bytes, 0, 0, 0, 0)
}

// Values is numbers as the SPU stores them.
func Values[N Number](numbers ...N) Datum {
	bytes, _ := bin.Append(nil, bin.BigEndian, numbers) // every Number has a fixed size
	return encoded(bytes)
}

// Data defines writable data, aligned to 16 bytes and local to the object.
func (m *Module) Data(name string, parts ...Datum) Symbol {
	return m.initialised(name, mach.Writable, parts)
}

// ReadOnly defines constant data, aligned to 16 bytes and local to the object.
func (m *Module) ReadOnly(name string, parts ...Datum) Symbol {
	return m.initialised(name, mach.ReadOnly, parts)
}

// Zeroed defines a buffer that starts as zeros and takes no room in the file,
// aligned to 16 bytes and local to the object.
func (m *Module) Zeroed(name string, bytes int) Symbol {
	return m.addData(name, &mach.Data{Kind: mach.Zeroed, Size: bytes})
}

func (m *Module) initialised(name string, kind mach.DataKind, parts []Datum) Symbol {
	d := &mach.Data{Kind: kind}
	for i, p := range parts {
		if p == nil {
			m.Errorf("part %d of %s is nil", i+1, name)
			continue
		}
		p.appendTo(d)
	}
	for _, r := range d.Relocs {
		if r.Ref.Symbol == "" || r.Ref.Half != mach.Whole {
			m.Errorf("the address at byte %d of %s must be a whole symbol's", r.Offset, name)
		}
	}
	d.Size = len(d.Bytes)
	return m.addData(name, d)
}

func (m *Module) addData(name string, d *mach.Data) Symbol {
	if d.Size < 0 || d.Size > localStoreBytes {
		m.Errorf("%s has %d bytes, and local store has %d", name, d.Size, localStoreBytes)
	}
	d.Align, d.Pos = quadBytes, m.sites.Here().Pos.Plain()
	m.data = append(m.data, d)
	return m.label(d, name, 0)
}

func (m *Module) label(d *mach.Data, name string, offset int) Symbol {
	m.define(name)
	d.Symbols = append(d.Symbols, mach.DataSymbol{Name: name, Offset: offset, Size: d.Size - offset, Pos: m.sites.Here().Pos.Plain()})
	return Symbol{ref: mach.Ref{Symbol: name}, m: m, data: d, at: len(d.Symbols) - 1}
}

// Extern names a symbol that is defined elsewhere: in another object, or later in
// this module.
func (m *Module) Extern(name string) Symbol {
	m.checkName("symbol", name, ".$")
	return Symbol{ref: mach.Ref{Symbol: name}, m: m}
}

// Symbol is the function's address.
func (f *Func) Symbol() Symbol { return Symbol{ref: mach.Ref{Symbol: f.ir.Name}, m: f.m} }

func (s Symbol) isData(method string) bool {
	if s.m == nil {
		panic("spagen: " + method + " is called on the zero Symbol")
	}
	if s.data == nil {
		s.m.Errorf("%s needs data that this module defines, which %s is not", method, s.ref.Symbol)
	}
	return s.data != nil
}

// Global shows the data to the linker, and returns s. C code takes a global to own its
// quadwords, and each piece of data is padded so that it does. One that a
// [Symbol.Label] names cannot be moved, and gets a note if it does not.
func (s Symbol) Global() Symbol {
	if s.isData("Global") {
		s.data.Symbols[s.at].Global = true
	}
	return s
}

// Align aligns the start of the data to a larger power of two, and returns s.
func (s Symbol) Align(bytes int) Symbol {
	switch {
	case !s.isData("Align"):
	case bytes < 1 || bytes > localStoreBytes || bits.OnesCount(uint(bytes)) != 1:
		s.m.Errorf("alignment %d is no power of two up to %d", bytes, localStoreBytes)
	default:
		s.data.Align = max(s.data.Align, bytes)
	}
	return s
}

// Label gives a name of its own to the place so many bytes into the data.
func (s Symbol) Label(name string, bytes int) Symbol {
	if !s.isData("Label") {
		return s
	}
	offset := s.offset() + bytes
	if offset < 0 || offset > s.data.Size {
		s.m.Errorf("label %s, at byte %d, lies outside the %d bytes of its data", name, offset, s.data.Size)
	}
	return s.m.label(s.data, name, offset)
}

func (s Symbol) offset() int { return s.data.Symbols[s.at].Offset + int(s.ref.Addend) }

// Plus is the address so many bytes further.
func (s Symbol) Plus(bytes int) Symbol {
	s.ref.Addend += int32(bytes)
	return s
}

// High is the upper 16 bits of the address, as x@h is: for ilhu in [Func.Inst].
func (s Symbol) High() Symbol {
	s.ref.Half = mach.High
	return s
}

// Low is the lower 16 bits of the address, as x@l is: for iohl in [Func.Inst].
func (s Symbol) Low() Symbol {
	s.ref.Half = mach.Low
	return s
}

// Addr points to a symbol, at the address that it was linked at.
func Addr[T Value](f *Func, s Symbol, groups ...Group) Ptr[T] {
	if f.enter(); s.ref.Symbol == "" {
		f.errorf("a Symbol is used before it is made")
	}
	p := wrap[Ptr[T]](f.typed(Inst{Op: isa.ILA, Symbol: s}))
	if s.data != nil {
		p.reg = p.within(extent{name: s.data.Symbols[0].Name, bytes: s.data.Size, at: s.offset()})
		if s.data.Align >= quadBytes {
			p.address.skew, p.address.skewOffset = nil, s.offset()&(quadBytes-1)
			s.m.takenAsAligned[s.data] = true
		}
	}
	return p.In(groups...)
}

// PICAddr points to a symbol wherever the program was loaded, provided that its
// code and data moved together, by a multiple of 16.
func PICAddr[T Value](f *Func, s Symbol, groups ...Group) Ptr[T] {
	linked := Addr[T](f, s, groups...)
	return wrap[Ptr[T]](f.addBytes(linked.reg, f.Gpo().v, true).within(linked.extent()))
}
