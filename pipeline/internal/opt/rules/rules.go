// Package rules is the table of algebraic rules that package simplify applies.
package rules

// Rule says that the expression from gives the same 128 bits as to.
//
// Instructions are written in register form, with operands in the order of
// isa.Op.Reads, and match with commuting operands either way round. A number
// stands for four words, and [...] for the result of an instruction on constants.
//
//	x y z  anything           A B  constants
//	m      a mask of words    J K  constants with words from 0 to 31
//	s      four equal words   P Q  constants with words from -31 to 0
//	u      all ones or zero
//	n      words below 16     I    the control of a shuffle that moves nothing
//	i j    invariant in a loop, so that instructions on them alone cost nothing
//	C      a constant shuffle control that takes nothing from the second source
//	w      multiples of 4
//	f      a result of single-precision arithmetic: never denormal or -0
type Rule struct {
	From, To string
	when     Condition
}

// All are tried in order. None may undo another. One that looks through a sum or
// a left shift at something else needs that to die, or two addresses that differ by
// a constant might no longer be seen to.
var All = [...]Rule{
	// Sums. Constants move outwards, where they meet and join displacements.
	{From: "a x 0", To: "x"},
	{From: "a (a x A) B", To: "a x [a A B]"},
	{From: "a (a x i) j", To: "a x (a i j)"},
	{From: "a (sf x A) B", To: "sf x [a A B]"},
	{From: "a x (sf y 0)", To: "sf y x"},
	{From: "a x (sf x y)", To: "y"},
	{From: "a (xor x -1) A", To: "sf x [a A -1]", when: innerDies},
	{From: "a (mpy x y) z", To: "mpya x y z", when: zNotLate},
	{From: "sf x x", To: "0"},
	{From: "sf A x", To: "a x [sf A 0]"},
	{From: "sf x (a x y)", To: "y"},
	{From: "sf (a x y) x", To: "sf y 0"},
	{From: "sf (sf x y) y", To: "x"},
	{From: "sf (sf x 0) y", To: "a x y"},
	{From: "sf (sf x y) 0", To: "sf y x"},
	{From: "sf (a x A) B", To: "sf x [sf A B]"},
	{From: "sf (sf x A) B", To: "a x [sf A B]"},
	{From: "a x (and m 1)", To: "sf m x", when: innerDies},
	{From: "sf (and m 1) x", To: "a x m", when: innerDies},
	{From: "ah x 0", To: "x"},
	{From: "ah (ah x A) B", To: "ah x [ah A B]"},
	{From: "ah x (sfh y 0)", To: "sfh y x"},
	{From: "sfh x x", To: "0"},
	{From: "sfh A x", To: "ah x [sfh A 0]"},
	{From: "addx 0 x y", To: "a x y"},
	{From: "sfx 1 x y", To: "sf x y"},
	{From: "cg x 0", To: "0"},

	// Products.
	{From: "mpy x 0", To: "0"},
	{From: "mpy x 1", To: "xshw x"},
	{From: "mpyu x 1", To: "and x 0xffff"},
	{From: "mpyh x y", To: "0", when: highHalfOfX},
	{From: "mpyhh x y", To: "0", when: highHalfOfX},
	{From: "mpyhhu x y", To: "0", when: highHalfOfX},
	{From: "mpyu (rotm x -16) (rotm y -16)", To: "mpyhhu x y"},
	{From: "mpy (rotma x -16) (rotma y -16)", To: "mpyhh x y"},
	{From: "mpy (rotm x -16) (rotm y -16)", To: "mpyhh x y"},
	{From: "rotma (mpy x y) -16", To: "mpys x y", when: innerDies},
	{From: "mpya x y 0", To: "mpy x y"},
	{From: "mpyhha 0 x y", To: "mpyhh x y"},
	{From: "mpyhhau 0 x y", To: "mpyhhu x y"},

	// Logic. A complement is always xor with -1.
	{From: "and x x", To: "x"},
	{From: "and x y", To: "x", when: xWithinY},
	{From: "and (and x A) B", To: "and x [and A B]"},
	{From: "and (and x i) j", To: "and x (and i j)"},
	{From: "and x (xor y -1)", To: "andc x y"},
	{From: "and x (or x y)", To: "x"},
	{From: "and (and x y) y", To: "and x y"},
	{From: "or x x", To: "x"},
	{From: "or x y", To: "y", when: xWithinY},
	{From: "or (or x A) B", To: "or x [or A B]"},
	{From: "or x (xor y -1)", To: "orc x y"},
	{From: "or x (and x y)", To: "x"},
	{From: "or (andc x z) (and y z)", To: "selb x y z"},
	{From: "or (and y A) (and x [xor A -1])", To: "selb x y A"},
	{From: "or (and x y) (and z (or x y))", To: "selb x z (xor x y)"},
	{From: "or (and x y) (and x z)", To: "and x (or y z)"},
	{From: "or (shl x J) (rotm x [a J -32])", To: "rot x J"},
	{From: "or (shlqby x n) (rotqmby y (a n -16))", To: "shufb x y (a (shufb n n 0x03030303) I)", when: innerDies},
	{From: "xor x 0", To: "x"},
	{From: "xor x x", To: "0"},
	{From: "xor (xor x y) y", To: "x"},
	{From: "xor (xor x A) B", To: "xor x [xor A B]"},
	{From: "xor (xor x i) j", To: "xor x (xor i j)"},
	{From: "xor (and x y) -1", To: "nand x y"},
	{From: "xor (or x y) -1", To: "nor x y"},
	{From: "xor (xor x y) -1", To: "eqv x y"},
	{From: "xor (andc x y) -1", To: "orc y x"},
	{From: "xor (xor x -1) y", To: "eqv x y"},
	{From: "xor (andc x z) (and y z)", To: "selb x y z"},
	{From: "xor x (and (xor x y) z)", To: "selb x y z"},
	{From: "xor (xor (and x y) (and x z)) (and y z)", To: "selb x z (xor x y)"},
	{From: "xor (and x y) (and x z)", To: "and x (xor y z)"},
	{From: "xor (shl x J) (rotm x [a J -32])", To: "rot x J"},
	{From: "andc x x", To: "0"},
	{From: "andc x y", To: "x", when: xApartFromY},
	{From: "andc x A", To: "and x [xor A -1]"},
	{From: "andc x (xor y -1)", To: "and x y"},
	{From: "andc (xor x -1) y", To: "nor x y"},
	{From: "orc x A", To: "or x [xor A -1]"},
	{From: "orc x (xor y -1)", To: "or x y"},
	{From: "nor x x", To: "xor x -1"},
	{From: "nor x 0", To: "xor x -1"},
	{From: "nand x x", To: "xor x -1"},
	{From: "eqv x x", To: "-1"},
	{From: "eqv x A", To: "xor x [xor A -1]"},

	// Selections.
	{From: "selb x x y", To: "x"},
	{From: "selb x y 0", To: "x"},
	{From: "selb x y -1", To: "y"},
	{From: "selb x y (xor z -1)", To: "selb y x z"},
	{From: "selb 0 x y", To: "and x y"},
	{From: "selb x 0 y", To: "andc x y"},
	{From: "selb x -1 y", To: "or x y"},
	{From: "selb -1 x y", To: "orc x y"},
	{From: "selb (selb x y m) z m", To: "selb x z m"},
	{From: "selb x (selb y z m) m", To: "selb x z m"},
	{From: "selb x (a x 1) m", To: "sf m x"},
	{From: "selb x (a x -1) m", To: "a x m"},
	{From: "selb x (a x A) m", To: "a x (and m A)", when: xKeepsUp},
	{From: "selb (a x A) x m", To: "a x (andc A m)", when: xKeepsUp},
	{From: "selb (a x y) (a x z) m", To: "a x (selb y z m)"},
	{From: "selb (fa x y) (fa x z) m", To: "fa x (selb y z m)"},
	{From: "selb (fm x y) (fm x z) m", To: "fm x (selb y z m)"},
	{From: "selb s (shufb x x 0x00010203) (fsm m)", To: "shufb (selb s x m) x 0x00010203", when: innerDies},
	{From: "selb (shufb x x 0x00010203) s (fsm m)", To: "shufb (selb x s m) x 0x00010203", when: innerDies},
	{From: "selb x (xor x -1) y", To: "xor x y"},

	// Compares and masks.
	{From: "ceq x x", To: "-1"},
	{From: "ceq m 0", To: "xor m -1"},
	{From: "ceq m -1", To: "m"},
	{From: "ceq (xor x y) 0", To: "ceq x y", when: innerDies},
	{From: "ceq (sf x y) 0", To: "ceq x y", when: innerDies},
	{From: "ceq (a x A) B", To: "ceq x [sf A B]", when: innerDies},
	{From: "ceqh (xor x y) 0", To: "ceqh x y", when: innerDies},
	{From: "ceqb (xor x y) 0", To: "ceqb x y", when: innerDies},
	{From: "ceq (and x 0x80000000) 0", To: "cgt x -1"},
	{From: "ceq (and x 0x80000000) 0x80000000", To: "rotma x -31"},
	{From: "ceqh (and x 0x80008000) 0", To: "cgth x -1"},
	{From: "ceqb (and x 0x80808080) 0", To: "cgtb x -1"},
	{From: "ceqb (and x 0x80808080) 0x80808080", To: "clgtb x 0x7f7f7f7f"},
	{From: "cgt x x", To: "0"},
	{From: "clgt x x", To: "0"},
	{From: "clgt m 0", To: "m"},
	{From: "and (ceq x 0) (ceq y 0)", To: "ceq (or x y) 0"},
	{From: "and (ceqh x 0) (ceqh y 0)", To: "ceqh (or x y) 0"},
	{From: "and (ceqb x 0) (ceqb y 0)", To: "ceqb (or x y) 0"},
	{From: "and (cgt j x) (cgt x i)", To: "clgt (and (a j (xor i -1)) (cgt j i)) (a x (xor i -1))"},
	{From: "and (clgt j x) (clgt x i)", To: "clgt (and (a j (xor i -1)) (clgt j i)) (a x (xor i -1))"},
	{From: "andc (cgt j x) (cgt i x)", To: "clgt (and (sf i j) (cgt j i)) (sf i x)"},
	{From: "fsm (gb m)", To: "m"},
	{From: "fsm (xor x -1)", To: "xor (fsm x) -1", when: innerDies},
	{From: "fsm u", To: "u"},

	// Shifts.
	{From: "shl x 0", To: "x"},
	{From: "shl x 1", To: "a x x"},
	{From: "shl (shl x J) K", To: "shl x [a J K]"},
	{From: "shl (rotm x P) [sf P 0]", To: "and x [shl -1 [sf P 0]]", when: innerDies},
	{From: "shl (rotma x P) [sf P 0]", To: "and x [shl -1 [sf P 0]]", when: innerDies},
	{From: "rot x 0", To: "x"},
	{From: "rot (rot x A) B", To: "rot x [a A B]"},
	{From: "rotm x 0", To: "x"},
	{From: "rotm (rotm x P) Q", To: "rotm x [a P Q]"},
	{From: "rotm (shl x J) [sf J 0]", To: "and x [rotm -1 [sf J 0]]"},
	{From: "rotma x 0", To: "x"},
	{From: "rotma (rotma x P) Q", To: "rotma x [a P Q]"},
	{From: "rotma (shl x 16) -16", To: "xshw x"},
	{From: "rotmah (shlh x 0x00080008) 0xfff8fff8", To: "xsbh x"},
	{From: "xshw (xshw x)", To: "xshw x"},
	{From: "xsbh (xsbh x)", To: "xsbh x"},
	{From: "shlh x 0", To: "x"},
	{From: "rothm x 0", To: "x"},
	{From: "rotqbi x 0", To: "x"},
	{From: "shlqbi x 0", To: "x"},
	{From: "rotqmbi x 0", To: "x"},
	{From: "rotqby (rotqby x A) B", To: "rotqby x [a A B]"},
	{From: "rotqbybi x A", To: "rotqby x [rotm A -3]"},
	{From: "shlqbybi x A", To: "shlqby x [rotm A -3]"},
	{From: "rotqmbybi x A", To: "rotqmby x [rotm A -3]"},

	// Shuffles whose controls are not constant. Those that are, narrow joins.
	{From: "shufb s s 0x00010203", To: "s"},
	{From: "shufb (shufb x z i) y C", To: "shufb x z (selb (shufb i i C) C [clgtb C 0x7f7f7f7f])"},
	{From: "shufb (rotqby x i) y C", To: "shufb x x (selb (shufb (rotqby I i) I C) C [clgtb C 0x7f7f7f7f])"},

	// To change one word in memory, move the operand to it, and not it to the operand.
	{From: "shufb (a (rotqby x w) y) x (cwx w 0)", To: "a x (shufb y 0 (cwx w 0))", when: innerDies},
	{From: "shufb (or (rotqby x w) y) x (cwx w 0)", To: "or x (shufb y 0 (cwx w 0))", when: innerDies},

	// Integer sums and logic take the state of a loop last, which shortens its recurrence.
	{From: "a (a x y) z", To: "a x (a y z)", when: xIsLast},
	{From: "a (sf y x) z", To: "a x (sf y z)", when: xIsLast},
	{From: "sf z (a x y)", To: "a x (sf z y)", when: xIsLast},
	{From: "sf z (sf y x)", To: "sf (a y z) x", when: xIsLast},
	{From: "ah (ah x y) z", To: "ah x (ah y z)", when: xIsLast},
	{From: "xor (xor x y) z", To: "xor x (xor y z)", when: xIsLast},
	{From: "and (and x y) z", To: "and x (and y z)", when: xIsLast},
	{From: "or (or x y) z", To: "or x (or y z)", when: xIsLast},

	// Floats. Every result is truncated once and every zero is +0, so these are exact.
	{From: "fma x y 0", To: "fm x y"},
	{From: "fms x y 0", To: "fm x y"},
	{From: "fma x 0x3f800000 y", To: "fa x y"},
	{From: "fms x 0x3f800000 y", To: "fs x y"},
	{From: "fnms x 0x3f800000 y", To: "fs y x"},
	{From: "fma x 0 f", To: "f"},
	{From: "fma (xor x 0x80000000) y z", To: "fnms x y z"},
	{From: "fnms (xor x 0x80000000) y z", To: "fma x y z"},
	{From: "fma x y (xor z 0x80000000)", To: "fms x y z"},
	{From: "fms x y (xor z 0x80000000)", To: "fma x y z"},
	{From: "fm x 0", To: "0"},
	{From: "fm f 0x3f800000", To: "f"},
	{From: "fa f 0", To: "f"},
	{From: "fs f 0", To: "f"},
	{From: "fa x (xor y 0x80000000)", To: "fs x y"},
	{From: "fs x (xor y 0x80000000)", To: "fa x y"},
	{From: "fcgt (and x 0x7fffffff) (and y 0x7fffffff)", To: "fcmgt x y"},
	{From: "fceq (and x 0x7fffffff) (and y 0x7fffffff)", To: "fcmeq x y"},
	{From: "fcgt (and x 0x7fffffff) y", To: "fcmgt x y", when: yNotNegative},
	{From: "fcgt y (and x 0x7fffffff)", To: "fcmgt y x", when: yNotNegative},
}
