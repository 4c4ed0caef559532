package togo

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// symbol names data or a function by its name alone, wherever that is defined.
func symbol(ref mach.Ref) jen.Code {
	code := jen.Id("m").Dot("Extern").Call(jen.Lit(ref.Symbol))
	if ref.Addend != 0 {
		code.Dot("Plus").Call(jen.Lit(int(ref.Addend)))
	}
	if ref.Half != mach.Whole {
		code.Dot([...]string{mach.High: "High", mach.Low: "Low"}[ref.Half]).Call()
	}
	return code
}

func data(m *ir.Module) (code []jen.Code) {
	names := newNames()
	for _, d := range m.Data {
		method, symbols := "Data", d.Symbols
		if d.Kind == mach.ReadOnly {
			method = "ReadOnly"
		}
		if len(symbols) == 0 || symbols[0].Offset > 0 {
			// No name of the source has a dot.
			symbols = slices.Insert(slices.Clone(symbols), 0, mach.DataSymbol{Name: "start." + method})
		}
		onePerLine := jen.Options{Open: "(", Close: ")", Separator: ",", Multi: true}
		section := global(symbols[0], jen.Id("m").Dot(method).Custom(onePerLine, append([]jen.Code{jen.Lit(symbols[0].Name)}, parts(d)...)...))
		if d.Align > 16 {
			section.Dot("Align").Call(jen.Lit(d.Align))
		}
		if len(symbols) == 1 {
			code = append(code, section)
			continue
		}
		name := names.fresh(symbols[0].Name)
		code = append(code, jen.Id(name).Op(":=").Add(section))
		for _, s := range symbols[1:] {
			code = append(code, global(s, jen.Id(name).Dot("Label").Call(jen.Lit(s.Name), jen.Lit(s.Offset))))
		}
	}
	return code
}

func global(s mach.DataSymbol, definition *jen.Statement) *jen.Statement {
	if s.Global {
		definition.Dot("Global").Call()
	}
	return definition
}

// parts lists a section's content, a quadword or an address to a line.
func parts(d *mach.Data) (code []jen.Code) {
	done := 0
	upTo := func(end int) {
		for row := range slices.Chunk(d.Bytes[done:end], 16) {
			code = append(code, values(row))
		}
	}
	for _, r := range d.Relocs {
		upTo(r.Offset)
		code, done = append(code, symbol(r.Ref)), r.Offset+4
	}
	upTo(len(d.Bytes))
	return code
}

func values(row []byte) jen.Code {
	if len(row)%4 != 0 {
		return builder("Values").Types(jen.Uint8()).Call(each(row, func(b byte) jen.Code { return jen.Id(fmt.Sprintf("0x%02x", b)) })...)
	}
	words := slices.Collect(slices.Chunk(row, 4))
	return builder("Values").Types(jen.Uint32()).Call(each(words, func(w []byte) jen.Code { return wordLiteral(binary.BigEndian.Uint32(w)) })...)
}
