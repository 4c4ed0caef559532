package main

import (
	. "github.com/spagen/spu/isa" //nolint:staticcheck // the table is mostly mnemonics
)

// A rule puts instructions on the types where they make sense. Quad has them all.
type rule struct {
	ops    []Op
	on     set
	result role
	others []role // the registers after the receiver; the receiver's type if there are too few
}

// A role is the type of an operand or result, given the receiver's.
type role func(valueType) string

func same(t valueType) string { return t.name }

func compared(t valueType) string { return t.maskType() }

func fixed(name string) role { return func(valueType) string { return name } }

// lanesOf is the receiver's shape with other lanes. An empty letter keeps its own.
func lanesOf(letter string, bits int) role {
	return func(t valueType) string {
		if letter == "" {
			return number(t.shape, t.letter, bits).name
		}
		return number(t.shape, letter, bits).name
	}
}

func ops(list ...Op) []Op { return list }

func rules() []rule {
	var (
		bytes, halves, words = numbers(8, "I", "U"), numbers(16, "I", "U"), numbers(32, "I", "U")
		floats, doubles      = numbers(32, "F"), numbers(64, "F")
		quadwords            = shapes(vector, mask, shuffle)
		wordScalars          = named("I32", "U32")
		wide                 = lanesOf("", 32)
		count, u32           = fixed("Word"), fixed("U32")
	)
	return []rule{
		{ops(A, AI, SF, SFI, ADDX, SFX, CG, CGX, BG, BGX, ANDI, ORI, XORI, CLZ), words, same, nil},
		{ops(ROT, ROTI, ROTM, ROTMI, ROTMA, ROTMAI, SHL, SHLI), words, same, nil},
		{ops(CEQ, CEQI), words, compared, nil},
		{ops(CGT, CGTI), numbers(32, "I"), compared, nil},
		{ops(CLGT, CLGTI), numbers(32, "U"), compared, nil},

		{ops(AH, AHI, SFH, SFHI, ANDHI, ORHI, XORHI), halves, same, nil},
		{ops(ROTH, ROTHI, ROTHM, ROTHMI, ROTMAH, ROTMAHI, SHLH, SHLHI), halves, same, nil},
		{ops(CEQH, CEQHI), halves, compared, nil},
		{ops(CGTH, CGTHI), numbers(16, "I"), compared, nil},
		{ops(CLGTH, CLGTHI), numbers(16, "U"), compared, nil},

		{ops(ANDBI, ORBI, XORBI), bytes.or(shapes(shuffle)), same, nil},
		{ops(CNTB), bytes, same, nil},
		{ops(ABSDB, AVGB), numbers(8, "U"), same, nil},
		{ops(SUMB), numbers(8, "U"), lanesOf("U", 16), nil},
		{ops(CEQB, CEQBI), bytes, compared, nil},
		{ops(CGTB, CGTBI), numbers(8, "I"), compared, nil},
		{ops(CLGTB, CLGTBI), numbers(8, "U"), compared, nil},

		{ops(MPY, MPYA, MPYHH, MPYHHA, MPYI, MPYS), numbers(16, "I").or(numbers(32, "I")), wide, []role{same, wide}},
		{ops(MPYU, MPYHHU, MPYHHAU, MPYUI), numbers(16, "U").or(numbers(32, "U")), wide, []role{same, wide}},
		{ops(MPYH), halves.or(words), wide, nil},
		{ops(XSBH), named("I8x16", "I16x8"), fixed("I16x8"), nil},
		{ops(XSHW), named("I16x8", "I32x4", "I32"), wide, nil},
		{ops(XSWD), named("I32x4", "I64x2"), fixed("I64x2"), nil},

		{ops(FA, FS, FM, FMA, FMS, FNMS, FREST, FRSQEST, FI), floats, same, nil},
		{ops(FCEQ, FCGT, FCMEQ, FCMGT), floats, compared, nil},
		{ops(DFA, DFS, DFM, DFMA, DFMS, DFNMA, DFNMS), doubles, same, nil},
		{ops(DFCEQ, DFCGT, DFCMEQ, DFCMGT, DFTSV), doubles, compared, nil},
		{ops(CFLTS), floats, lanesOf("I", 32), nil},
		{ops(CFLTU), floats, lanesOf("U", 32), nil},
		{ops(CSFLT), numbers(32, "I"), lanesOf("F", 32), nil},
		{ops(CUFLT), numbers(32, "U"), lanesOf("F", 32), nil},
		{ops(FESD), floats, lanesOf("F", 64), nil},
		{ops(FRDS), doubles, lanesOf("F", 32), nil},

		{ops(AND, ANDC, OR, ORC, XOR, NAND, NOR, EQV), quadwords.or(shapes(scalar)), same, nil},
		{ops(SELB), quadwords, same, []role{same, compared}},
		{ops(SHUFB), quadwords, same, []role{same, fixed("Shuffle")}},
		{ops(ROTQBY, ROTQBYI, ROTQMBY, ROTQMBYI, SHLQBY, SHLQBYI), quadwords, same, []role{count}},
		{ops(ROTQBI, ROTQBII, ROTQBYBI, ROTQMBI, ROTQMBII, ROTQMBYBI, SHLQBI, SHLQBII, SHLQBYBI),
			shapes(vector).only(valueType.isInteger), same, []role{count}},

		{ops(GB, ORX), named("I32x4", "U32x4", "Mask32x4"), u32, nil},
		{ops(GBH), halves.or(named("Mask16x8")), u32, nil},
		{ops(GBB), bytes.or(named("Mask8x16")), u32, nil},
		{ops(FSM), wordScalars, fixed("Mask32x4"), nil},
		{ops(FSMH), wordScalars, fixed("Mask16x8"), nil},
		{ops(FSMB), wordScalars, fixed("Mask8x16"), nil},
		{ops(CBD, CHD, CWD, CDD, CBX, CHX, CWX, CDX), wordScalars, fixed("Shuffle"), []role{count}},

		{ops(HEQ, HEQI), wordScalars, nil, nil},
		{ops(HGT, HGTI), named("I32"), nil, nil},
		{ops(HLGT, HLGTI), named("U32"), nil, nil},
	}
}

// onFunc reports whether op is a method of Func: it reads no register, or only
// passes one on to the machine.
func onFunc(op Op) bool {
	return len(op.Reads()) == 0 || op == WRCH || op == MTSPR || op == FSCRWR || op == STOPD
}

// writable reports whether a user can write op. The compiler places the others.
func writable(op Op) bool { return !op.IsBranch() && !op.OnlyTimes() }
