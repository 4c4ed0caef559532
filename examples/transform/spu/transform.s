	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	transform_positions
	.type	transform_positions,@function
transform_positions:
	cgti $27,$5,0                                   ; lqd $2,0($4)                /* columns */
	                                                  lqd $6,16($4)               /* columns */
	                                                  lqd $7,32($4)               /* columns */
	                                                  lqd $8,48($4)               /* columns */
	                                                  biz $27,$0
	ilhu $9,3085                                    ; hbrp
	ilhu $10,1029                                   ; lnop
	ilhu $11,2057

	/* transform_positions: 8 cycles a trip, bound 8 (odd pipe), 5 stages, 24 registers, 140 bytes
	   loop stats:
	       resmii : 8 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 6 inst. (75% use)
	           FX[2] SP[4]
	       odd pipe : 8 inst. (100% use) (*)
	           SH[4] LS[3] BR[1]
	   misc:
	       linear schedule = 36 cycles (for information only) */
	/* prolog */
	ai $13,$1,32                /* +0 */
	ila $12,66051                                   ; hbrr .L1,.L2
	iohl $9,3599                                    ; rotqbyi $26,$13,0
	iohl $10,1543                                   ; rotqbyi $25,$13,0
	iohl $11,2571                                   ; rotqbyi $19,$13,0
	ai $14,$5,4                 /* +0 */            ; lnop
	/* kernel */
.L2:
	fma $27,$6,$4,$15           /* +2 sum */        ; lqd $28,0($3)               /* +0 */
	ai $29,$3,48                /* +0 */            ; shufb $30,$16,$16,$9        /* +2 scale */
	fm $31,$2,$17               /* +1 sum */        ; stqd $18,-48($13)           /* +4 */
	ori $13,$19,0               /* +2 */            ; shufb $32,$20,$20,$11       /* +1 */
	fma $33,$21,$22,$8          /* +3 */            ; shufb $5,$20,$20,$10        /* +1 */
	ai $34,$14,-1               /* +4 n */          ; lqd $16,-16($29)            /* +0 */
	fma $35,$7,$23,$27          /* +2 */            ; shufb $36,$28,$28,$12       /* +0 */
	ori $19,$29,0               /* +0 */            ; biz $34,$0                  /* +4 */
	fma $37,$6,$5,$31           /* +2 sum */        ; lqd $20,0($29)              /* +0 */
	ai $3,$29,48                /* +0 */            ; shufb $22,$24,$24,$9        /* +2 scale */
	fm $15,$2,$36               /* +1 sum */        ; stqd $33,-48($25)           /* +4 */
	ori $25,$26,0               /* +2 */            ; shufb $23,$28,$28,$11       /* +1 */
	fma $18,$35,$30,$8          /* +3 */            ; shufb $4,$28,$28,$10        /* +1 */
	ai $14,$34,-1               /* +4 n */          ; lqd $24,-16($3)             /* +0 */
	fma $21,$7,$32,$37          /* +2 */            ; shufb $17,$20,$20,$12       /* +0 */
	ori $26,$3,0                /* +0 */            ; .L1: brnz $14,.L2                /* +4 */
	/* end of kernel */
	                                                  bi $0
	.size	transform_positions,.-transform_positions

	.align	3
	.global	transform_vertices
	.type	transform_vertices,@function
transform_vertices:
	cgti $25,$5,0                                   ; lqd $2,0($4)                /* columns */
	                                                  lqd $6,16($4)               /* columns */
	                                                  lqd $7,32($4)               /* columns */
	                                                  lqd $8,48($4)               /* columns */
	                                                  biz $25,$0
	ilhu $9,3085
	ilhu $10,1029
	ilhu $11,2057

	/* transform_vertices: 13 cycles a trip, bound 13 (odd pipe), 3 stages, 25 registers, 108 bytes
	   loop stats:
	       resmii : 13 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 9 inst. (69% use)
	           FX[2] SP[7]
	       odd pipe : 13 inst. (100% use) (*)
	           SH[7] LS[5] BR[1]
	   misc:
	       linear schedule = 36 cycles (for information only) */
	/* prolog */
	ai $14,$1,16                /* +0 */
	                                                  hbrr .L3,.L4
	ila $12,66051
	iohl $9,3599                                    ; rotqbyi $24,$14,0
	iohl $10,1543
	iohl $11,2571
	ai $13,$5,2                 /* +0 */
	/* kernel */
.L4:
	                                                  lqd $25,0($3)               /* +0 */
	fma $26,$7,$4,$15           /* +2 */            ; shufb $27,$16,$16,$10       /* +1 */
	fm $28,$2,$17               /* +1 sum */        ; shufb $4,$16,$16,$11        /* +1 */
	fma $29,$6,$18,$19          /* +1 sum */        ; lqd $16,16($3)              /* +0 */
	fma $30,$20,$21,$8          /* +2 */            ; shufb $21,$22,$22,$9        /* +1 scale */
	nop                                             ; lqd $22,32($3)              /* +0 */
	ai $3,$3,48                 /* +0 */            ; shufb $5,$25,$25,$12        /* +0 */
	ai $13,$13,-1               /* +2 n */          ; shufb $18,$25,$25,$10       /* +0 */
	fma $15,$6,$27,$28          /* +1 sum */        ; stqd $26,-32($14)           /* +2 */
	fma $20,$7,$23,$29          /* +1 */            ; shufb $23,$25,$25,$11       /* +0 */
	fm $19,$2,$5                /* +0 sum */        ; stqd $30,-48($14)           /* +2 */
	ori $14,$24,0               /* +1 */            ; shufb $17,$16,$16,$12       /* +0 */
	ori $24,$3,0                /* +0 */            ; .L3: brnz $13,.L4                /* +2 */
	/* end of kernel */
	                                                  bi $0
	.size	transform_vertices,.-transform_vertices
