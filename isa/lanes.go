package isa

// Lanes is how an instruction divides a register. Traces and debuggers use it to
// show a value that has no declared type.
type Lanes uint8

// The kinds of lane. AnyLanes is for an instruction that only moves or masks bits.
const (
	AnyLanes Lanes = iota
	ByteLanes
	HalfwordLanes
	WordLanes
	DoublewordLanes
	SingleLanes
	DoubleLanes
)

// Lanes returns the lanes of op's first operand and those of its result.
func (op Op) Lanes() (operand, result Lanes) {
	switch op {
	case ABSDB, AVGB, CEQB, CEQBI, CGTB, CGTBI, CLGTB, CLGTBI, CNTB, ANDBI, ORBI, XORBI:
		return ByteLanes, ByteLanes
	case AH, AHI, SFH, SFHI, CEQH, CEQHI, CGTH, CGTHI, CLGTH, CLGTHI, ANDHI, ORHI, XORHI,
		ROTH, ROTHI, ROTHM, ROTHMI, ROTMAH, ROTMAHI, SHLH, SHLHI, XSBH:
		return HalfwordLanes, HalfwordLanes
	case A, AI, ADDX, SF, SFI, SFX, BG, BGX, CG, CGX, CEQ, CEQI, CGT, CGTI, CLGT, CLGTI, CLZ,
		ROT, ROTI, ROTM, ROTMI, ROTMA, ROTMAI, SHL, SHLI, XSHW, GB, FSM, ORX, RDCH, RCHCNT,
		MPY, MPYA, MPYH, MPYHH, MPYHHA, MPYHHAU, MPYHHU, MPYI, MPYS, MPYU, MPYUI:
		return WordLanes, WordLanes
	case FA, FS, FM, FMA, FMS, FNMS, FI, FREST, FRSQEST:
		return SingleLanes, SingleLanes
	case DFA, DFS, DFM, DFMA, DFMS, DFNMA, DFNMS:
		return DoubleLanes, DoubleLanes
	case FCEQ, FCGT, FCMEQ, FCMGT, CFLTS, CFLTU:
		return SingleLanes, WordLanes
	case DFCEQ, DFCGT, DFCMEQ, DFCMGT, DFTSV:
		return DoubleLanes, DoublewordLanes
	case CSFLT, CUFLT:
		return WordLanes, SingleLanes
	case FESD:
		return SingleLanes, DoubleLanes
	case FRDS:
		return DoubleLanes, SingleLanes
	case XSWD:
		return WordLanes, DoublewordLanes
	case SUMB:
		return ByteLanes, HalfwordLanes
	case GBB:
		return ByteLanes, WordLanes
	case GBH:
		return HalfwordLanes, WordLanes
	case FSMB, CBD, CBX, CHD, CHX, CWD, CWX, CDD, CDX:
		return WordLanes, ByteLanes
	case FSMH:
		return WordLanes, HalfwordLanes
	}
	return AnyLanes, AnyLanes
}
