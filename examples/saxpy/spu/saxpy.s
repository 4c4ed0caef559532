	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	saxpy_x1
	.type	saxpy_x1,@function
saxpy_x1:
	cgti $12,$6,0                                   ; hbrr .L1,.L2
	nop                                             ; biz $12,$0

	/* saxpy_x1: 4 cycles a trip, bound 4 (both pipes), 4 stages, 11 registers, 96 bytes, 26 cycles to enter and leave
	   loop stats:
	       resmii : 4 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 4 inst. (100% use) (*)
	           FX[3] SP[1]
	       odd pipe : 4 inst. (100% use) (*)
	           LS[3] BR[1]
	   misc:
	       linear schedule = 15 cycles (for information only) */
	/* prolog */
	ai $2,$4,-16                /* +0 */            ; lqd $15,0($4)               /* +0 */
	                                                  lqd $16,0($5)               /* +0 */
	                                                  lqd $7,16($4)               /* +0 */
	                                                  lqd $8,16($5)               /* +0 */
	                                                  lqd $9,32($4)               /* +0 */
	                                                  lqd $10,32($5)              /* +0 */
	fma $11,$3,$15,$16          /* +2 */
	/* kernel */
.L2:
	fma $12,$3,$7,$8            /* +2 */            ; lqd $7,64($2)               /* +0 */
	ai $13,$6,-1                /* +3 trips */      ; lqd $8,48($5)               /* +0 */
	ai $14,$5,16                /* +3 */            ; stqd $11,0($5)              /* +3 */
	ai $2,$4,16                 /* +3 */            ; biz $13,$0                  /* +3 */
	fma $11,$3,$9,$10           /* +2 */            ; lqd $9,64($4)               /* +0 */
	ai $6,$13,-1                /* +3 trips */      ; lqd $10,48($14)             /* +0 */
	ai $5,$14,16                /* +3 */            ; stqd $12,0($14)             /* +3 */
	ai $4,$2,16                 /* +3 */            ; .L1: brnz $6,.L2                 /* +3 */
	/* end of kernel */
	                                                  bi $0
	.size	saxpy_x1,.-saxpy_x1

	.align	3
	.global	saxpy_x2
	.type	saxpy_x2,@function
saxpy_x2:
	cgti $12,$6,0                                   ; hbrr .L3,.L4
	                                                  biz $12,$0

	/* saxpy_x2: 7 cycles a trip, bound 7 (odd pipe), 3 stages, 10 registers, 92 bytes, 28 cycles to enter and leave
	   loop stats:
	       resmii : 7 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (71% use)
	           FX[3] SP[2]
	       odd pipe : 7 inst. (100% use) (*)
	           LS[6] BR[1]
	   misc:
	       linear schedule = 17 cycles (for information only) */
	/* prolog */
	                                                  lqd $13,16($5)              /* +0 */
	                                                  lqd $14,16($4)              /* +0 */
	                                                  lqd $15,0($5)               /* +0 */
	                                                  lqd $16,0($4)               /* +0 */
	                                                  lqd $2,48($5)               /* +0 */
	                                                  lqd $7,48($4)               /* +0 */
	                                                  lqd $8,32($5)               /* +0 */
	fma $9,$3,$14,$13           /* +1 */            ; lqd $10,32($4)              /* +0 */
	fma $11,$3,$16,$15          /* +1 */
	/* kernel */
.L4:
	                                                  stqd $9,16($5)              /* +2 */
	fma $9,$3,$7,$2             /* +1 */            ; lqd $2,80($5)               /* +0 */
	nop                                             ; lqd $7,80($4)               /* +0 */
	ai $6,$6,-1                 /* +2 trips */      ; stqd $11,0($5)              /* +2 */
	fma $11,$3,$10,$8           /* +1 */            ; lqd $8,64($5)               /* +0 */
	ai $5,$5,32                 /* +2 */            ; lqd $10,64($4)              /* +0 */
	ai $4,$4,32                 /* +2 */            ; .L3: brnz $6,.L4                 /* +2 */
	/* end of kernel */
	                                                  bi $0
	.size	saxpy_x2,.-saxpy_x2

	.align	3
	.global	saxpy_x4
	.type	saxpy_x4,@function
saxpy_x4:
	cgti $19,$6,0                                   ; hbrr .L5,.L6
	nop                                             ; biz $19,$0

	/* saxpy_x4: 13 cycles a trip, bound 13 (odd pipe), 2 stages, 15 registers, 96 bytes, 31 cycles to enter and leave
	   loop stats:
	       resmii : 13 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 7 inst. (54% use)
	           FX[3] SP[4]
	       odd pipe : 13 inst. (100% use) (*)
	           LS[12] BR[1]
	   misc:
	       linear schedule = 21 cycles (for information only) */
	/* prolog */
	ai $2,$1,0                  /* +0 */
	ai $7,$6,1                  /* +0 */
	/* kernel */
.L6:
	fma $16,$3,$8,$9            /* +1 */            ; lqd $8,0($4)                /* +0 */
	fma $17,$3,$10,$11          /* +1 */            ; lqd $9,0($5)                /* +0 */
	fma $18,$3,$12,$13          /* +1 */            ; lqd $10,16($4)              /* +0 */
	                                                  lqd $11,16($5)              /* +0 */
	                                                  lqd $12,32($4)              /* +0 */
	fma $19,$3,$14,$15          /* +1 */            ; lqd $13,32($5)              /* +0 */
	                                                  stqd $16,-64($2)            /* +1 */
	                                                  stqd $17,-48($2)            /* +1 */
	ai $5,$5,64                 /* +0 */            ; stqd $18,-32($2)            /* +1 */
	nop                                             ; lqd $14,48($4)              /* +0 */
	ai $7,$7,-1                 /* +1 trips */      ; lqd $15,-16($5)             /* +0 */
	ai $4,$4,64                 /* +0 */            ; stqd $19,-16($2)            /* +1 */
	ori $2,$5,0                 /* +0 */            ; .L5: brnz $7,.L6                 /* +1 */
	/* end of kernel */
	                                                  bi $0
	.size	saxpy_x4,.-saxpy_x4

	.align	3
	.global	saxpy_x8
	.type	saxpy_x8,@function
saxpy_x8:
	cgti $14,$6,0                                   ; hbrr .L7,.L8
	                                                  biz $14,$0

	/* saxpy_x8: 25 cycles a trip, bound 25 (odd pipe), 2 stages, 18 registers, 164 bytes, 19 cycles to enter and leave
	   loop stats:
	       resmii : 25 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 11 inst. (44% use)
	           FX[3] SP[8]
	       odd pipe : 25 inst. (100% use) (*)
	           LS[24] BR[1]
	   misc:
	       linear schedule = 29 cycles (for information only) */
	/* prolog */
	                                                  lqd $2,0($4)                /* +0 */
	                                                  lqd $7,0($5)                /* +0 */
	                                                  lqd $8,16($4)               /* +0 */
	                                                  lqd $9,16($5)               /* +0 */
	/* kernel */
.L8:
	                                                  lqd $10,32($4)              /* +1 */
	                                                  lqd $11,32($5)              /* +1 */
	                                                  lqd $12,48($4)              /* +1 */
	                                                  lqd $13,48($5)              /* +1 */
	                                                  lqd $14,64($4)              /* +1 */
	                                                  lqd $15,64($5)              /* +1 */
	                                                  lqd $16,80($4)              /* +1 */
	                                                  lqd $17,80($5)              /* +1 */
	                                                  lqd $18,96($4)              /* +1 */
	nop                                             ; lqd $19,96($5)              /* +1 */
	fma $20,$3,$2,$7            /* +1 */            ; lqd $21,112($4)             /* +1 */
	fma $22,$3,$8,$9            /* +1 */            ; lqd $23,112($5)             /* +1 */
	fma $24,$3,$10,$11          /* +1 */            ; lqd $2,128($4)              /* +0 */
	fma $25,$3,$12,$13          /* +1 */            ; lqd $7,128($5)              /* +0 */
	fma $26,$3,$14,$15          /* +1 */            ; lqd $8,144($4)              /* +0 */
	fma $27,$3,$16,$17          /* +1 */            ; lqd $9,144($5)              /* +0 */
	fma $28,$3,$18,$19          /* +1 */            ; stqd $20,0($5)              /* +1 */
	fma $29,$3,$21,$23          /* +1 */            ; stqd $22,16($5)             /* +1 */
	                                                  stqd $24,32($5)             /* +1 */
	                                                  stqd $25,48($5)             /* +1 */
	                                                  stqd $26,64($5)             /* +1 */
	                                                  stqd $27,80($5)             /* +1 */
	ai $6,$6,-1                 /* +1 trips */      ; stqd $28,96($5)             /* +1 */
	ai $4,$4,128                /* +1 */            ; stqd $29,112($5)            /* +1 */
	ai $5,$5,128                /* +1 */            ; .L7: brnz $6,.L8                 /* +1 */
	/* end of kernel */
	                                                  bi $0
	.size	saxpy_x8,.-saxpy_x8
