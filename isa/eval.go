package isa

// Eval returns the result of a [Op.Pure] instruction. Its args are the registers
// that [Op.Reads] lists, in that order. A nil status rounds doubles to nearest
// and discards the flags.
func Eval(op Op, imm int32, args []Quad, status *FPSCR) Quad {
	a, b, c := sources(op, imm, args)
	return op.Func()(a, b, c, status).Quad()
}

// Taken reports whether the branch op jumps when its RT holds rt. It is true of
// every branch that is not [Op.IsConditional], though bisled needs an event too.
func Taken(op Op, rt Quad) bool {
	t := table[op].traits
	if t&testsHalf != 0 {
		rt[0] &= 0xffff
	}
	return t&conditional == 0 || (rt[0] == 0) == (t&testsZero != 0)
}

// Halts reports whether op stops the processor. Its args are as for [Eval].
func Halts(op Op, imm int32, args []Quad) bool {
	a, b, c := sources(op, imm, args)
	return op.IsHalt() && op.Func()(a, b, c, nil).Word() != 0
}

// The bits of an address that count.
const (
	// QuadAddressMask gives the quadword that a load or store reaches.
	QuadAddressMask = LocalStoreSize - 16
	// InstAddressMask gives the instruction that a branch reaches.
	InstAddressMask = LocalStoreSize - 4
)

// Address returns the quadword that a load or store at pc reaches, or the
// target of a branch or hint there. Its args are as for [Eval].
func Address(op Op, imm int32, args []Quad, pc uint32) uint32 {
	a, b, _ := sources(op, imm, args)
	sum := a.Word() + b.Word()
	if op.ImmKind() == ImmRel {
		sum += pc
	}
	if op.Class() == ClassLS {
		return sum & QuadAddressMask
	}
	return sum & InstAddressMask
}

// A Func computes an instruction's result, for callers that decode once and
// evaluate often. It takes RA as a, RB or else [Op.Immediate] as b, and RC or
// else the old RT as c. The status may be nil.
type Func func(a, b, c Bits, status *FPSCR) Bits

// Func returns the function behind [Eval], or nil if op is neither pure nor a
// halt. For a halt, the result's preferred word is not zero if it fires.
func (op Op) Func() Func { return funcs[op] }

// Immediate returns imm as the operand b of op's [Func]: extended to op's
// element size, in every element.
func (op Op) Immediate(imm int32) Bits {
	switch op {
	case AHI, SFHI, ANDHI, ORHI, XORHI, CEQHI, CGTHI, CLGTHI, ILH, SHLHI, ROTHI, ROTHMI, ROTMAHI:
		return halves.splat(uint64(imm))
	case ILHU:
		return words.splat(uint64(imm) << 16)
	case IOHL:
		return words.splat(uint64(uint16(imm)))
	}
	switch op.ImmKind() {
	case NoImm:
		return Bits{}
	case ImmB10:
		return octets.splat(uint64(imm))
	case ImmD14:
		imm &^= 15
	}
	return words.splat(uint64(imm))
}

// sources arranges an instruction's inputs as a Func takes them.
func sources(op Op, imm int32, args []Quad) (a, b, c Bits) {
	b = op.Immediate(imm)
	for i, field := range op.Reads() {
		switch v := args[i].Bits(); field {
		case RA:
			a = v
		case RB:
			b = v
		default:
			c = v
		}
	}
	return a, b, c
}

var funcs = [NumOps]Func{
	IL: second, ILA: second, ILH: second, ILHU: second, IOHL: iohl, LR: first,

	A: addWords, AI: addWords, AH: addHalves, AHI: addHalves, ADDX: addx, CG: cg, CGX: cgx,
	SF: sf, SFI: sf, SFH: sfh, SFHI: sfh, SFX: sfx, BG: bg, BGX: bgx,

	AND: and, ANDI: and, ANDHI: and, ANDBI: and, ANDC: andc, NAND: nand,
	OR: or, ORI: or, ORHI: or, ORBI: or, ORC: orc, NOR: nor, ORX: orx,
	XOR: xor, XORI: xor, XORHI: xor, XORBI: xor, EQV: eqv, SELB: selb,

	CEQ: ceq, CEQI: ceq, HEQ: ceq, HEQI: ceq, CEQH: ceqh, CEQHI: ceqh, CEQB: ceqb, CEQBI: ceqb,
	CGT: cgt, CGTI: cgt, HGT: cgt, HGTI: cgt, CGTH: cgth, CGTHI: cgth, CGTB: cgtb, CGTBI: cgtb,
	CLGT: clgt, CLGTI: clgt, HLGT: clgt, HLGTI: clgt, CLGTH: clgth, CLGTHI: clgth, CLGTB: clgtb, CLGTBI: clgtb,

	MPY: mpy, MPYI: mpy, MPYU: mpyu, MPYUI: mpyu, MPYA: mpya, MPYS: mpys, MPYH: mpyh,
	MPYHH: mpyhh, MPYHHU: mpyhhu, MPYHHA: mpyhha, MPYHHAU: mpyhhau,

	CLZ: clz, CNTB: cntb, AVGB: avgb, ABSDB: absdb, SUMB: sumb, XSBH: xsbh, XSHW: xshw, XSWD: xswd,

	SHL: shl, SHLI: shl, ROT: rot, ROTI: rot, ROTM: rotm, ROTMI: rotm, ROTMA: rotma, ROTMAI: rotma,
	SHLH: shlh, SHLHI: shlh, ROTH: roth, ROTHI: roth, ROTHM: rothm, ROTHMI: rothm, ROTMAH: rotmah, ROTMAHI: rotmah,
	SHLQBI: shlqbi, SHLQBII: shlqbi, SHLQBY: shlqby, SHLQBYI: shlqby, SHLQBYBI: shlqbybi,
	ROTQBI: rotqbi, ROTQBII: rotqbi, ROTQBY: rotqby, ROTQBYI: rotqby, ROTQBYBI: rotqbybi,
	ROTQMBI: rotqmbi, ROTQMBII: rotqmbi, ROTQMBY: rotqmby, ROTQMBYI: rotqmby, ROTQMBYBI: rotqmbybi,

	SHUFB: shufb, FSM: fsm, FSMH: fsmh, FSMB: fsmb, FSMBI: fsmbi, GB: gb, GBH: gbh, GBB: gbb,
	CBD: cbx, CBX: cbx, CHD: chx, CHX: chx, CWD: cwx, CWX: cwx, CDD: cdx, CDX: cdx,

	FA: fa, FS: fs, FM: fm, FMA: fma, FMS: fms, FNMS: fnms,
	FCEQ: fceq, FCGT: fcgt, FCMEQ: fcmeq, FCMGT: fcmgt,
	CSFLT: csflt, CUFLT: cuflt, CFLTS: cflts, CFLTU: cfltu, FREST: frest, FRSQEST: frsqest, FI: fi,

	DFA: dfa, DFS: dfs, DFM: dfm, DFMA: dfma, DFMS: dfms, DFNMA: dfnma, DFNMS: dfnms, FESD: fesd, FRDS: frds,
	DFCEQ: dfceq, DFCGT: dfcgt, DFCMEQ: dfcmeq, DFCMGT: dfcmgt, DFTSV: dftsv,
}
