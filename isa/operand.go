package isa

import "strconv"

// A Reg is one of the 128 registers.
type Reg uint8

// NumRegs is the number of registers.
const NumRegs = 128

// String returns the register as assembly writes it: "$3".
func (r Reg) String() string { return "$" + strconv.Itoa(int(r)) }

// A Field is one of an instruction's register operands.
type Field uint8

// The register fields. RT is the target, or the value stored or tested.
const (
	RT Field = iota
	RA
	RB
	RC
)

// String returns "rt", "ra", "rb" or "rc".
func (f Field) String() string { return [...]string{"rt", "ra", "rb", "rc"}[f] }

// An Operand is one comma-separated operand of an instruction's assembly text:
// a register, an immediate, or both, as in 16($4).
type Operand struct {
	Field    Field   // the register, if HasReg
	Imm      ImmKind // NoImm for a plain register
	Indexed  bool    // written imm(reg), with the register in Field
	Optional bool    // may be left out, and is then zero
}

// HasReg reports whether the operand names a register.
func (o Operand) HasReg() bool { return o.Imm == NoImm || o.Indexed }

// String returns the operand's syntax, such as "rt", "s10" or "d14(ra)".
func (o Operand) String() string {
	switch {
	case o.Indexed:
		return o.Imm.String() + "(" + o.Field.String() + ")"
	case o.Imm != NoImm:
		return o.Imm.String()
	}
	return o.Field.String()
}

// A form is a list of operands that several instructions share.
type form uint8

const (
	formNone form = iota
	formT
	formA
	formTA
	formTAB
	formTABC
	formTAS10
	formTAB10
	formTAI7
	formTAU5
	formTAU6
	formTANeg5
	formTANeg6
	formTAScale155
	formTAScale173
	formTS16
	formTX16
	formTU18
	formTAbs
	formTRel
	formTI7A
	formTD14A
	formTChan
	formTSPR
	formChanT
	formSprT
	formAbs
	formRel
	formHintA
	formHintAbs
	formHintRel
	formOptT
	formOptA
	formOptTA
	formOptTAB
	formOptTAS10
	formOptU14
)

var forms = [...][]Operand{
	formT:          {{Field: RT}},
	formA:          {{Field: RA}},
	formTA:         {{Field: RT}, {Field: RA}},
	formTAB:        {{Field: RT}, {Field: RA}, {Field: RB}},
	formTABC:       {{Field: RT}, {Field: RA}, {Field: RB}, {Field: RC}},
	formTAS10:      {{Field: RT}, {Field: RA}, {Imm: ImmS10}},
	formTAB10:      {{Field: RT}, {Field: RA}, {Imm: ImmB10}},
	formTAI7:       {{Field: RT}, {Field: RA}, {Imm: ImmI7}},
	formTAU5:       {{Field: RT}, {Field: RA}, {Imm: ImmU5}},
	formTAU6:       {{Field: RT}, {Field: RA}, {Imm: ImmU6}},
	formTANeg5:     {{Field: RT}, {Field: RA}, {Imm: ImmNeg5}},
	formTANeg6:     {{Field: RT}, {Field: RA}, {Imm: ImmNeg6}},
	formTAScale155: {{Field: RT}, {Field: RA}, {Imm: ImmScale155}},
	formTAScale173: {{Field: RT}, {Field: RA}, {Imm: ImmScale173}},
	formTS16:       {{Field: RT}, {Imm: ImmS16}},
	formTX16:       {{Field: RT}, {Imm: ImmX16}},
	formTU18:       {{Field: RT}, {Imm: ImmU18}},
	formTAbs:       {{Field: RT}, {Imm: ImmAbs}},
	formTRel:       {{Field: RT}, {Imm: ImmRel}},
	formTI7A:       {{Field: RT}, {Field: RA, Imm: ImmI7, Indexed: true}},
	formTD14A:      {{Field: RT}, {Field: RA, Imm: ImmD14, Indexed: true}},
	formTChan:      {{Field: RT}, {Imm: ImmChannel}},
	formTSPR:       {{Field: RT}, {Imm: ImmSPR}},
	formChanT:      {{Imm: ImmChannel}, {Field: RT}},
	formSprT:       {{Imm: ImmSPR}, {Field: RT}},
	formAbs:        {{Imm: ImmAbs}},
	formRel:        {{Imm: ImmRel}},
	formHintA:      {{Imm: ImmHintI}, {Field: RA}},
	formHintAbs:    {{Imm: ImmHint}, {Imm: ImmAbs}},
	formHintRel:    {{Imm: ImmHint}, {Imm: ImmRel}},
	formOptT:       {{Field: RT, Optional: true}},
	formOptA:       {{Field: RA, Optional: true}},
	formOptTA:      {{Field: RT, Optional: true}, {Field: RA}},
	formOptTAB:     {{Field: RT, Optional: true}, {Field: RA}, {Field: RB}},
	formOptTAS10:   {{Field: RT, Optional: true}, {Field: RA}, {Imm: ImmS10}},
	formOptU14:     {{Imm: ImmU14, Optional: true}},
}
