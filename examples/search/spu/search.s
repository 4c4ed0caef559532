	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	index_byte
	.type	index_byte,@function
index_byte:
	ilh $11,771                                     ; fsmbi $2,0
	cgti $12,$4,0                                   ; hbrr .L1,.L2
	                                                  shufb $6,$5,$5,$11          /* c */
	                                                  brz $12,.L3

	/* index_byte: 4 cycles a trip, bound 4 (both pipes), 4 stages, 8 registers, 92 bytes, 25 cycles to enter and leave
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (100% use) (*)
	           FX[4]
	       odd pipe : 4 inst. (100% use) (*)
	           SH[1] LS[1] BR[2]
	   misc:
	       linear schedule = 14 cycles (for information only) */
	/* prolog */
	                                                  lqd $13,0($3)               /* +0 */
	                                                  lqd $14,16($3)              /* +0 */
	                                                  lqd $7,32($3)               /* +0 */
	ceqb $15,$13,$6             /* +1 */
	ceqb $8,$14,$6              /* +1 */            ; gbb $9,$15                  /* +2 hits */
	/* kernel */
.L2:
	ai $10,$3,16                /* +3 */            ; lqd $5,48($3)               /* +0 */
	ai $11,$4,-1                /* +3 vectors */    ; gbb $12,$8                  /* +2 hits */
	ai $2,$2,1                  /* +3 */            ; brnz $9,.L4                 /* +3 */
	ceqb $13,$7,$6              /* +1 */            ; brz $11,.L3                 /* +3 */
	ai $3,$10,16                /* +3 */            ; lqd $7,48($10)              /* +0 */
	ai $4,$11,-1                /* +3 vectors */    ; gbb $9,$13                  /* +2 hits */
	ai $2,$2,1                  /* +3 */            ; brnz $12,.L5                /* +3 */
	ceqb $8,$5,$6               /* +1 */            ; .L1: brnz $4,.L2                 /* +3 */
	/* end of kernel */
.L3:
	il $3,-1                                        ; bi $0
.L5:
	ori $9,$12,0                /* hits */
	/* epilog */
.L4:
	ai $10,$2,-1                /* +0 */
	shli $11,$10,4
	clz $5,$9
	ai $12,$5,-16
	a $3,$11,$12
	                                                  bi $0
	.size	index_byte,.-index_byte

	.align	3
	.global	string_length
	.type	string_length,@function
string_length:
	nop                                             ; hbrr .L6,.L7
	il $2,0

	/* string_length: 3 cycles a trip, bound 3 (both pipes), 5 stages, 7 registers, 80 bytes, 27 cycles to enter and leave
	   loop stats:
	       resmii : 3 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 3 inst. (100% use) (*)
	           FX[3]
	       odd pipe : 3 inst. (100% use) (*)
	           SH[1] LS[1] BR[1]
	   misc:
	       linear schedule = 13 cycles (for information only) */
	/* prolog */
	                                                  lqd $11,0($3)               /* +0 */
	                                                  lqd $12,16($3)              /* +0 */
	                                                  lqd $4,32($3)               /* +0 */
	                                                  lqd $5,48($3)               /* +0 */
	ceqbi $13,$11,0             /* +2 */
	ceqbi $6,$12,0              /* +2 */            ; gbb $7,$13                  /* +3 zeros */
	/* kernel */
.L7:
	ceqbi $8,$4,0               /* +2 */            ; lqd $4,64($3)               /* +0 */
	ai $9,$3,16                 /* +4 */            ; gbb $10,$6                  /* +3 zeros */
	ai $2,$2,1                  /* +4 */            ; brnz $7,.L8                 /* +4 */
	ceqbi $6,$5,0               /* +2 */            ; lqd $5,64($9)               /* +0 */
	ai $3,$9,16                 /* +4 */            ; gbb $7,$8                   /* +3 zeros */
	ai $2,$2,1                  /* +4 */            ; .L6: brz $10,.L7                 /* +4 */
	/* end of kernel */
	ori $7,$10,0                /* zeros */
	/* epilog */
.L8:
	ai $11,$2,-1                /* +0 */
	shli $12,$11,4
	clz $13,$7
	ai $14,$13,-16
	a $3,$12,$14
	                                                  bi $0
	.size	string_length,.-string_length
