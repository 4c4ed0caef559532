package isa

import (
	"errors"
	"fmt"
	"strconv"
	"sync"
)

// An Inst is one instruction with its operands. Those that Op lacks are ignored.
type Inst struct {
	Op             Op
	RT, RA, RB, RC Reg

	// Imm is the immediate as assembly writes it: an offset, address or
	// displacement in bytes, a conversion's scale, a channel's number.
	Imm int32
	// Hint is the displacement in bytes from a hint to its branch.
	Hint int32
}

// Reg returns the register in field f.
func (in Inst) Reg(f Field) Reg { return [...]Reg{in.RT, in.RA, in.RB, in.RC}[f] }

// SetReg puts r in field f.
func (in *Inst) SetReg(f Field, r Reg) { *[...]*Reg{&in.RT, &in.RA, &in.RB, &in.RC}[f] = r }

func (in *Inst) immediate(k ImmKind) *int32 {
	if k.IsHint() {
		return &in.Hint
	}
	return &in.Imm
}

// regShift returns the position of field f in op's encoding.
func (op Op) regShift(f Field) uint {
	if f == RT && table[op].form == formTABC {
		return 21
	}
	return [...]uint{RT: 0, RA: 7, RB: 14, RC: 0}[f]
}

// Encode returns the instruction's word. Like GNU as, it drops the low bits of
// offsets and addresses, and refuses an immediate outside [ImmKind.Range].
func (in Inst) Encode() (uint32, error) {
	if in.Op == Invalid || in.Op >= NumOps {
		return 0, errors.New("invalid instruction")
	}
	word := table[in.Op].base
	for _, o := range in.Op.Operands() {
		if o.HasReg() {
			r := in.Reg(o.Field)
			if r >= NumRegs {
				return 0, fmt.Errorf("%v: there is no register %v", in.Op, r)
			}
			word |= uint32(r) << in.Op.regShift(o.Field)
		}
		if o.Imm != NoImm {
			v := *in.immediate(o.Imm)
			if legal := o.Imm.Range(); !legal.Contains(int64(v)) {
				return 0, fmt.Errorf("%v: %d is outside %d..%d", in.Op, v, legal.Min, legal.Max)
			}
			word |= o.Imm.encode(v)
		}
	}
	return word, nil
}

// Decode returns the instruction that word encodes, or false if there is none.
// Like the hardware, it ignores bits that the instruction does not use.
// It gives ORI for LR.
func Decode(word uint32) (Inst, bool) {
	op := opcodes()[word>>opcodeShift]
	if op == Invalid {
		return Inst{}, false
	}
	// Suffixed forms share their opcode with the plain one and follow it in the table.
	if mask := suffixBits(op); word&mask != 0 {
		for v := op + 1; v <= op+suffixReach; v++ {
			if table[v].base == table[op].base|word&mask {
				op = v
				break
			}
		}
	}
	in := Inst{Op: op}
	for _, o := range op.Operands() {
		if o.HasReg() {
			in.SetReg(o.Field, Reg(word>>op.regShift(o.Field)%NumRegs))
		}
		if o.Imm != NoImm {
			*in.immediate(o.Imm) = o.Imm.decode(word)
		}
	}
	return in, true
}

const (
	opcodeShift = 21 // the longest opcode is the top 11 bits
	suffixReach = 3  // the most rows from a plain form to a suffixed one
)

func suffixBits(op Op) uint32 {
	switch op {
	case BI, BIZ, BINZ, BIHZ, BIHNZ, BISL, BISLED, IRET:
		return 0x000c0000
	case SYNC, HBR:
		return 0x00100000
	}
	return 0
}

// opcodes maps a word's top 11 bits to its instruction, without any suffix.
var opcodes = sync.OnceValue(func() *[1 << 11]Op {
	var ops [1 << 11]Op
	for op := Invalid + 1; op < NumOps; op++ {
		if op == LR || table[op].base%(1<<opcodeShift) != 0 {
			continue
		}
		var operandBits uint32
		for _, o := range op.Operands() {
			operandBits |= immKinds[o.Imm].field.mask
			if o.HasReg() {
				operandBits |= (NumRegs - 1) << op.regShift(o.Field)
			}
		}
		for low := range operandBits>>opcodeShift + 1 {
			ops[table[op].base>>opcodeShift|low] = op
		}
	}
	return &ops
})

// String returns the instruction in GNU syntax: "lqd $3,16($4)", "br .-8".
func (in Inst) String() string { return in.Format("", "") }

// Format is like String, with imm and hint, where not empty, in place of the
// numbers in Imm and Hint.
func (in Inst) Format(imm, hint string) string {
	return string(in.Append(make([]byte, 0, 48), imm, hint))
}

// Append appends to b what [Inst.Format] returns.
func (in Inst) Append(b []byte, imm, hint string) []byte {
	b = append(b, in.Op.String()...)
	separator := byte(' ')
	for _, o := range in.Op.Operands() {
		text := imm
		if o.Imm.IsHint() {
			text = hint
		}
		if o.Optional && in.isZero(o, text) {
			continue
		}
		b = in.appendOperand(append(b, separator), o, text)
		separator = ','
	}
	return b
}

func (in Inst) isZero(o Operand, text string) bool {
	if o.HasReg() {
		return in.Reg(o.Field) == 0
	}
	return in.Imm == 0 && text == ""
}

func (in Inst) appendOperand(b []byte, o Operand, text string) []byte {
	switch {
	case o.Imm == NoImm:
		return appendReg(b, in.Reg(o.Field))
	case text != "":
		b = append(b, text...)
	default:
		b = appendImm(b, o.Imm, *in.immediate(o.Imm))
	}
	if o.Indexed {
		b = append(appendReg(append(b, '('), in.Reg(o.Field)), ')')
	}
	return b
}

func appendReg(b []byte, r Reg) []byte { return strconv.AppendInt(append(b, '$'), int64(r), 10) }

func appendImm(b []byte, k ImmKind, v int32) []byte {
	switch k {
	case ImmChannel:
		b = append(b, "$ch"...)
	case ImmSPR:
		b = append(b, "$sp"...)
	case ImmRel, ImmHint, ImmHintI:
		if b = append(b, '.'); v >= 0 {
			b = append(b, '+')
		}
	}
	return strconv.AppendInt(b, int64(v), 10)
}
