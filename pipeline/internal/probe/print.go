package probe

import (
	"bytes"
	"math"
	"strconv"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// A print asks the PPU to format text, as spu_printf does. It keeps to what PSL1GHT's
// handler gets right: no conversion but c, s, d, u, o, x and f, no size but l for 64
// bits, and no more text at a time than fits the handler's unchecked buffer.
const (
	printEvent   = isa.PrintfPort << isa.EventPortShift
	maxArguments = 15
	maxText      = 255
	maxNumber    = 24 // characters of 64 bits in octal, with a prefix

	// The arguments lie in a buffer of the module's, so that a print needs no stack.
	bufferSymbol = "spagen.print.arguments"
	textSymbol   = "spagen.print.formats"
)

// texts holds the strings of a module's prints.
type texts struct{ pool []byte }

func (t *texts) add(text string) *mach.Ref {
	ended := append([]byte(text), 0)
	at := bytes.Index(t.pool, ended)
	if at < 0 {
		at, t.pool = len(t.pool), append(t.pool, ended...)
	}
	return &mach.Ref{Symbol: textSymbol, Addend: int32(at)}
}

func (t *texts) data() []*mach.Data {
	if t.pool == nil {
		return nil
	}
	return []*mach.Data{
		{Kind: mach.ReadOnly, Align: 16, Size: len(t.pool), Bytes: t.pool, Symbols: []mach.DataSymbol{{Name: textSymbol, Size: len(t.pool)}}},
		// The buffer's symbol has no size, so that no test takes what is left in it for a result.
		{Kind: mach.Zeroed, Align: 16, Size: 16 * (1 + maxArguments), Symbols: []mach.DataSymbol{{Name: bufferSymbol}}},
	}
}

// A printer gathers one request at a time.
type printer struct {
	*expander
	moved   *ir.Value // how far the code is from where it was linked
	format  string
	args    []*ir.Value
	longest int // the most characters that the request can print
}

func (e *expander) print(what *ir.Inspection, values []*ir.Value) {
	p := printer{expander: e, moved: e.block().Add(e.f.NewValue(ir.PICOffset, e.pos))}
	for i, field := range what.Fields {
		p.text(field.Before)
		p.field(field, values[i])
	}
	p.text(what.Tail)
	p.send()
}

func (p *printer) text(text string) {
	for i := range len(text) {
		p.add(strings.Replace(text[i:i+1], "%", "%%", 1), 1)
	}
}

func (p *printer) add(format string, longest int, args ...*ir.Value) {
	if p.longest+longest > maxText || len(p.args)+len(args) > maxArguments {
		p.send()
	}
	p.format, p.longest, p.args = p.format+format, p.longest+longest, append(p.args, args...)
}

// field prints a vector as Go prints an array.
func (p *printer) field(f ir.Field, v *ir.Value) {
	switch {
	case f.Type.Pointer:
		if f.Type = (mach.Type{Elem: mach.Uint32}); f.Verb == 'v' {
			p.text("0x")
			f.Verb = 'x'
		}
	case f.Type.Elem == mach.Opaque:
		if f.Type = (mach.Type{Elem: mach.Uint32, Vector: true}); f.Verb == 'v' {
			f.Layout, f.Verb = "08", 'x'
		}
	}
	size := f.Type.Elem.Size()
	if !f.Type.Vector {
		p.lane(f, v, max(4-size, 0))
		return
	}
	for at, before := 0, "["; at < 16; at, before = at+size, " " {
		p.text(before)
		p.lane(f, v, at)
	}
	p.text("]")
}

// lane prints the element that starts at a byte of v.
func (p *printer) lane(f ir.Field, v *ir.Value, at int) {
	elem, size := f.Type.Elem, f.Type.Elem.Size()
	digits, _, _ := strings.Cut(strings.TrimLeft(f.Layout, "-+ #0"), ".")
	width, _ := strconv.Atoi(digits)
	if f.Verb == 'c' { // the handler reads the first byte, and C the fourth
		p.add("%"+f.Layout+"c", max(width, 1), p.inst(isa.SHUFB, 0, v, v, p.constant(isa.Splat(0x01010101*uint32(at+size-1)))))
		return
	}
	v, width = p.inst(isa.ROTQBYI, int32(at), v), max(width, maxNumber)
	if (elem == mach.Float32 || elem == mach.Float64) && (f.Verb == 'v' || f.Verb == 'f') {
		p.float(f, v, width)
		return
	}
	verb, shift := string(f.Verb), isa.ROTMI
	if f.Verb == 'v' || f.Verb == 'd' {
		if verb = "u"; elem == mach.Int8 || elem == mach.Int16 || elem == mach.Int32 || elem == mach.Int64 {
			verb, shift = "d", isa.ROTMAI
		}
	}
	if size == 8 {
		verb = "l" + verb
	} else {
		v = p.inst(shift, int32(8*size-32), v)
	}
	p.add("%"+f.Layout+verb, width, v)
}

// float prints the sign apart, since the handler garbles a negative number. That
// would spoil any padding, so a field with flags or a width is left to the handler.
func (p *printer) float(f ir.Field, v *ir.Value, width int) {
	double := v
	if f.Type.Elem == mach.Float32 {
		double = p.inst(isa.FESD, 0, v)
	}
	if f.Layout != "" && f.Layout[0] != '.' {
		p.add("%"+f.Layout+"f", width+maxNumber, double)
		return
	}
	minus := p.texts.add("-")
	minus.Addend++ // the empty string after it
	sign := p.inst(isa.A, 0, p.address(minus), p.inst(isa.ROTMAI, -31, v))
	sign = p.inst(isa.SHUFB, 0, sign, sign, p.constant(isa.Splat(0x00010203))) // the handler reads word 1
	p.add("%s%"+f.Layout+"f", width, sign, p.inst(isa.AND, 0, double, p.constant(isa.Quad{math.MaxInt32, math.MaxUint32})))
}

func (p *printer) address(of *mach.Ref) *ir.Value {
	linked := p.inst(isa.ILA, 0)
	linked.Ref = of
	return p.inst(isa.A, 0, linked, p.moved)
}

// send makes the request. As spu_printf does, it gives up if mail is waiting, which it
// would take for the answer.
func (p *printer) send() {
	p.ifZero(p.inst(isa.RCHCNT, isa.ChRdInMbox), func() {
		for i, v := range append([]*ir.Value{p.address(p.texts.add(p.format))}, p.args...) {
			store := p.inst(isa.STQR, 0, v)
			store.Ref, store.Access = &mach.Ref{Symbol: bufferSymbol, Addend: int32(16 * i)}, &ir.Access{}
		}
		p.inst(isa.WRCH, isa.ChWrOutMbox, p.address(&mach.Ref{Symbol: bufferSymbol}))
		p.inst(isa.DSYNC, 0)
		p.inst(isa.WRCH, isa.ChWrOutIntrMbox, p.constant(isa.Splat(printEvent)))
		p.ifZero(p.inst(isa.RDCH, isa.ChRdInMbox), func() { p.inst(isa.RDCH, isa.ChRdInMbox) })
	})
	p.format, p.args, p.longest = "", nil, 0
}
