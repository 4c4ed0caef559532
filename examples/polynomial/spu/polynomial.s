	.file	"gen.go"

	.section .text,"ax",@progbits
	.align	3

	.global	exp_coarse
	.type	exp_coarse,@function
exp_coarse:
	cgti $8,$5,0                                    ; hbrp
	nop                                             ; biz $8,$0
	ilhu $2,15658

	/* exp_coarse: 5 cycles a trip, bound 5 (even pipe), 7 stages, 20 registers, 252 bytes
	   loop stats:
	       resmii : 5 (*)    (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 5 inst. (100% use) (*)
	           FX[1] SP[4]
	       odd pipe : 3 inst. (60% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 32 cycles (for information only)
	       before rewrites: even pipe 7, odd pipe 3, recurrence 2 */
	/* prolog */
	                                                  lqd $18,0($4)               /* +0 x */
	ilhu $6,15914                                   ; lqd $19,16($4)              /* +0 x */
	iohl $2,43691               /* y */             ; lqd $20,32($4)              /* +0 x */
	iohl $6,43691                                   ; lqd $25,0($4)               /* +2 x */
	ilhu $7,16128                                   ; lqd $26,48($4)              /* +0 x */
	ilhu $8,16256                                   ; lqd $9,16($4)               /* +2 x */
	fma $21,$18,$2,$6           /* +1 y */          ; lqd $10,64($4)              /* +0 x */
	fma $22,$19,$2,$6           /* +1 y */          ; lqd $11,32($4)              /* +2 x */
	fma $23,$20,$2,$6           /* +1 y */          ; lqd $12,80($4)              /* +0 x */
	shli $24,$5,4               /* +0 */
	fma $27,$26,$2,$6           /* +1 y */
	                                                  lqd $13,48($4)              /* +2 x */
	fma $28,$21,$18,$7          /* +2 y */
	fma $29,$22,$19,$7          /* +2 y */
	fma $30,$23,$20,$7          /* +2 y */
	a $31,$4,$24                /* +0 */
	sfi $32,$24,0               /* +0 */
	fma $14,$10,$2,$6           /* +1 y */
	fma $33,$28,$25,$8          /* +3 y */
	fma $15,$29,$9,$8           /* +3 y */
	a $34,$3,$24                /* +0 */
	ai $5,$31,64                /* +0 */
	ai $16,$32,32               /* +0 */
	ai $17,$34,-32              /* +0 */
	fma $18,$33,$25,$8          /* +5 y */
	ai $19,$31,32               /* +0 */            ; hbrr .L1,.L2
	ai $20,$32,16               /* +0 */            ; lnop
	fma $4,$27,$26,$7           /* +2 y */
	fma $21,$30,$11,$8          /* +3 y */
	/* kernel */
.L2:
	fma $22,$15,$9,$8           /* +5 y */          ; lqx $3,$16,$5               /* +0 x */
	fma $23,$12,$2,$6           /* +1 y */          ; stqx $18,$16,$17            /* +6 */
	fma $24,$14,$10,$7          /* +2 y */          ; lqx $9,$16,$19              /* +2 x */
	ai $25,$16,16               /* +4 */            ; biz $20,$0                  /* +6 */
	fma $26,$4,$13,$8           /* +3 y */          ; lnop
	fma $27,$21,$11,$8          /* +5 y */          ; lqx $10,$25,$5              /* +0 x */
	fma $28,$3,$2,$6            /* +1 y */          ; stqx $22,$25,$17            /* +6 */
	fma $29,$23,$12,$7          /* +2 y */          ; lqx $11,$25,$19             /* +2 x */
	ai $20,$25,16               /* +4 */            ; biz $16,$0                  /* +6 */
	fma $15,$24,$9,$8           /* +3 y */          ; lnop
	fma $18,$26,$13,$8          /* +5 y */          ; lqx $12,$20,$5              /* +0 x */
	fma $14,$10,$2,$6           /* +1 y */          ; stqx $27,$20,$17            /* +6 */
	fma $4,$28,$3,$7            /* +2 y */          ; lqx $13,$20,$19             /* +2 x */
	ai $16,$20,16               /* +4 */            ; biz $25,$0                  /* +6 */
	fma $21,$29,$11,$8          /* +3 y */          ; .L1: br .L2                      /* +6 */
	.size	exp_coarse,.-exp_coarse

	.align	3
	.global	exp_float
	.type	exp_float,@function
exp_float:
	cgti $11,$5,0                                   ; hbrp
	nop                                             ; biz $11,$0
	ilhu $2,13459

	/* exp_float: 12 cycles a trip, bound 12 (even pipe), 7 stages, 32 registers, 148 bytes
	   loop stats:
	       resmii : 12 (*)   (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 12 inst. (100% use) (*)
	           FX[2] SP[10]
	       odd pipe : 3 inst. (25% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 68 cycles (for information only)
	       before rewrites: even pipe 13, odd pipe 3, recurrence 2 */
	/* prolog */
	                                                  lqd $21,0($4)               /* +0 x */
	ilhu $6,13880                                   ; lqd $7,16($4)               /* +0 x */
	iohl $2,62078               /* y */             ; lqd $8,0($4)                /* +1 x */
	iohl $6,61213                                   ; hbrp
	ilhu $9,14288
	ilhu $10,14672
	fma $22,$21,$2,$6           /* +0 y */
	iohl $9,3329
	iohl $10,3329
	fma $11,$7,$2,$6            /* +0 y */
	ilhu $12,15030
	ilhu $13,15368
	fma $35,$22,$21,$9          /* +1 y */
	ilhu $14,15658
	ilhu $15,15914
	sf $16,$3,$4                /* +0 */
	ai $24,$1,-16               /* +0 */
	ilhu $17,16256
	fma $18,$35,$8,$10          /* +1 y */          ; rotqbyi $34,$24,0
	iohl $12,2913                                   ; rotqbyi $33,$24,0
	iohl $13,34953                                  ; rotqbyi $32,$24,0
	iohl $14,43691
	iohl $15,43691
	                                                  hbrr .L3,.L4
	ilhu $19,16128
	ai $20,$16,32               /* +0 */
	ai $21,$16,16               /* +0 */
	ai $22,$16,-16              /* +0 */
	ai $23,$16,-32              /* +0 */
	ai $4,$5,4                  /* +0 */
	/* kernel */
.L4:
	fma $35,$25,$26,$17         /* +5 y */
	fma $36,$11,$7,$9           /* +1 y */          ; lqx $7,$3,$20               /* +0 x */
	fma $37,$18,$8,$12          /* +2 y */          ; lqx $8,$3,$21               /* +1 x */
	fma $38,$27,$28,$14         /* +3 y */          ; lqx $28,$3,$16              /* +2 x */
	fma $25,$29,$30,$19         /* +4 y */          ; lqx $30,$3,$22              /* +3 x */
	ai $4,$4,-1                 /* +6 vectors */    ; stqd $31,0($24)             /* +6 */
	fma $31,$35,$26,$17         /* +5 y */          ; lqx $26,$3,$23              /* +4 x */
	fma $11,$7,$2,$6            /* +0 y */          ; shlqbyi $24,$32,0           /* +5 */
	fma $18,$36,$8,$10          /* +1 y */          ; shlqbyi $32,$33,0           /* +4 */
	fma $27,$37,$28,$13         /* +2 y */          ; shlqbyi $33,$34,0           /* +3 */
	fma $29,$38,$30,$15         /* +3 y */          ; shlqbyi $34,$3,0            /* +2 */
	ai $3,$3,16                 /* +2 */            ; .L3: brnz $4,.L4                 /* +6 */
	/* end of kernel */
	                                                  bi $0
	.size	exp_float,.-exp_float

	.align	3
	.global	exp_double
	.type	exp_double,@function
exp_double:
	cgti $14,$5,0                                   ; hbrp
	nop                                             ; biz $14,$0

	/* exp_double: 151 cycles a trip, bound 138 (even pipe), 3 stages, 37 registers, 536 bytes
	   loop stats:
	       resmii : 138 (*)  (resource constrained)
	       recmii : 2        (recurrence constrained)
	   resource usage:
	       even pipe : 36 inst. (100% use) (*)
	           FX[19] DP[17]
	       odd pipe : 3 inst. (88% use)
	           LS[2] BR[1]
	   misc:
	       linear schedule = 229 cycles (for information only)
	       before rewrites: even pipe 139, odd pipe 122, recurrence 2 */
	/* prolog */
	sf $18,$3,$4                /* +0 */            ; lqr $7,.LC0
	ai $6,$5,1                  /* +0 */            ; lqr $2,.LC1                 /* y */
	ai $8,$18,16                /* +0 */            ; lqd $9,0($4)                /* +0 x */
	ai $10,$1,0                 /* +0 */            ; lqr $11,.LC2
	                                                  lqr $12,.LC3
	                                                  lqr $13,.LC4
	ori $28,$7,0                                    ; lqr $14,.LC5
	                                                  lqr $15,.LC6
	dfma $28,$2,$9              /* +0 y */
	ori $31,$11,0                                   ; lqr $16,.LC7
	ori $32,$12,0                                   ; lqr $5,.LC8
	ori $33,$13,0                                   ; lqr $17,.LC9
	ori $34,$14,0                                   ; lqr $18,.LC10
	ori $24,$15,0                                   ; lqr $4,.LC11
	                                                  lqr $19,.LC12
	dfma $31,$28,$9             /* +0 y */
	                                                  lqr $20,.LC13
	                                                  lqr $21,.LC14
	                                                  lqr $22,.LC15
	                                                  lqr $23,.LC16
	dfma $32,$31,$9             /* +0 y */
	dfma $33,$32,$9             /* +0 y */
	dfma $34,$33,$9             /* +0 y */          ; hbrr .L5,.L6
	dfma $24,$34,$9             /* +0 y */
	/* kernel */
.L6:
	                                                  hbrp                        /* +0 */
	ori $27,$16,0               /* +1 y */
	dfma $27,$24,$9             /* +1 y */
	                                                  hbrp                        /* +0 */
	ori $28,$5,0                /* +1 y */
	nop
	dfma $28,$27,$9             /* +1 y */
	ori $29,$17,0               /* +1 y */
	ori $30,$18,0               /* +2 y */
	dfma $29,$28,$9             /* +1 y */
	dfma $30,$25,$26            /* +2 y */
	ori $31,$7,0                /* +0 y */
	ori $32,$11,0               /* +0 y */
	ori $33,$12,0               /* +0 y */
	ori $34,$13,0               /* +0 y */
	ori $35,$4,0                /* +2 y */
	ori $36,$14,0               /* +0 y */
	dfma $35,$30,$26            /* +2 y */
	ori $24,$15,0               /* +0 y */
	ori $27,$19,0               /* +2 y */
	ori $37,$20,0               /* +2 y */
	ori $38,$21,0               /* +2 y */
	ori $28,$22,0               /* +2 y */
	ori $25,$23,0               /* +2 y */          ; lqx $39,$3,$8               /* +0 x */
	dfma $27,$35,$26            /* +2 y */
	ai $40,$3,16                /* +1 */
	ori $41,$23,0               /* +2 y */
	dfma $31,$2,$39             /* +0 y */
	dfma $37,$27,$26            /* +2 y */
	dfma $32,$31,$39            /* +0 y */
	dfma $38,$37,$26            /* +2 y */
	dfma $33,$32,$39            /* +0 y */
	dfma $28,$38,$26            /* +2 y */
	dfma $34,$33,$39            /* +0 y */
	dfma $25,$28,$26            /* +2 y */
	dfma $36,$34,$39            /* +0 y */
	dfma $41,$25,$26            /* +2 y */
	dfma $24,$36,$39            /* +0 y */
	ai $3,$6,-1                 /* +2 vectors */    ; stqd $41,-16($10)           /* +2 */
	ori $30,$40,0               /* +1 */            ; biz $3,$0                   /* +2 */
	ori $27,$16,0               /* +1 y */
	dfma $27,$24,$39            /* +1 y */
	ori $31,$5,0                /* +1 y */
	dfma $31,$27,$39            /* +1 y */
	ori $28,$17,0               /* +1 y */
	ori $32,$18,0               /* +2 y */
	dfma $28,$31,$39            /* +1 y */
	dfma $32,$29,$9             /* +2 y */
	ori $6,$7,0                 /* +0 y */
	ori $10,$11,0               /* +0 y */
	ori $25,$12,0               /* +0 y */
	ori $33,$13,0               /* +0 y */
	ori $34,$4,0                /* +2 y */
	ori $35,$14,0               /* +0 y */
	dfma $34,$32,$9             /* +2 y */
	ori $24,$15,0               /* +0 y */
	ori $27,$19,0               /* +2 y */
	ori $36,$20,0               /* +2 y */
	ori $37,$21,0               /* +2 y */
	ori $31,$22,0               /* +2 y */
	ori $29,$23,0               /* +2 y */          ; lqx $26,$40,$8              /* +0 x */
	dfma $27,$34,$9             /* +2 y */
	ai $38,$40,16               /* +1 */
	ori $41,$23,0               /* +2 y */
	dfma $6,$2,$26              /* +0 y */
	dfma $36,$27,$9             /* +2 y */
	dfma $10,$6,$26             /* +0 y */
	dfma $37,$36,$9             /* +2 y */
	dfma $25,$10,$26            /* +0 y */
	dfma $31,$37,$9             /* +2 y */
	dfma $33,$25,$26            /* +0 y */
	dfma $29,$31,$9             /* +2 y */
	dfma $35,$33,$26            /* +0 y */
	dfma $41,$29,$9             /* +2 y */
	dfma $24,$35,$26            /* +0 y */
	ai $32,$3,-1                /* +2 vectors */    ; stqd $41,-16($30)           /* +2 */
	ori $34,$38,0               /* +1 */            ; biz $32,$0                  /* +2 */
	ori $6,$16,0                /* +1 y */
	dfma $6,$24,$26             /* +1 y */
	ori $10,$5,0                /* +1 y */
	dfma $10,$6,$26             /* +1 y */
	ori $25,$17,0               /* +1 y */
	ori $27,$18,0               /* +2 y */
	dfma $25,$10,$26            /* +1 y */
	dfma $27,$28,$39            /* +2 y */
	ori $29,$7,0                /* +0 y */
	ori $30,$11,0               /* +0 y */
	ori $31,$12,0               /* +0 y */
	ori $33,$13,0               /* +0 y */
	ori $35,$4,0                /* +2 y */
	ori $36,$14,0               /* +0 y */
	dfma $35,$27,$39            /* +2 y */
	ori $24,$15,0               /* +0 y */
	ori $37,$19,0               /* +2 y */
	ori $40,$20,0               /* +2 y */
	ori $41,$21,0               /* +2 y */
	ori $42,$22,0               /* +2 y */
	ori $28,$23,0               /* +2 y */          ; lqx $9,$38,$8               /* +0 x */
	dfma $37,$35,$39            /* +2 y */
	ai $3,$38,16                /* +1 */
	ori $43,$23,0               /* +2 y */
	dfma $29,$2,$9              /* +0 y */
	dfma $40,$37,$39            /* +2 y */
	dfma $30,$29,$9             /* +0 y */
	dfma $41,$40,$39            /* +2 y */
	dfma $31,$30,$9             /* +0 y */
	dfma $42,$41,$39            /* +2 y */
	dfma $33,$31,$9             /* +0 y */
	dfma $28,$42,$39            /* +2 y */
	dfma $36,$33,$9             /* +0 y */
	dfma $43,$28,$39            /* +2 y */
	dfma $24,$36,$9             /* +0 y */
	ai $6,$32,-1                /* +2 vectors */    ; stqd $43,-16($34)           /* +2 */
	ori $10,$3,0                /* +1 */            ; .L5: brnz $6,.L6                 /* +2 */
	/* end of kernel */
	                                                  bi $0
	.size	exp_double,.-exp_double

	.section .rodata.cst16,"aM",@progbits,16
	.align	4
.LC0:
	.long	0x3d2ae7f3,0xe733b820,0x3d2ae7f3,0xe733b820
.LC1:
	.long	0x3ce952c7,0x7030ad4b,0x3ce952c7,0x7030ad4b
.LC2:
	.long	0x3d6ae7f3,0xe733b820,0x3d6ae7f3,0xe733b820
.LC3:
	.long	0x3da93974,0xa8c07c9e,0x3da93974,0xa8c07c9e
.LC4:
	.long	0x3de61246,0x13a86d0a,0x3de61246,0x13a86d0a
.LC5:
	.long	0x3e21eed8,0xeff8d898,0x3e21eed8,0xeff8d898
.LC6:
	.long	0x3e5ae645,0x67f544e4,0x3e5ae645,0x67f544e4
.LC7:
	.long	0x3e927e4f,0xb7789f5d,0x3e927e4f,0xb7789f5d
.LC8:
	.long	0x3ec71de3,0xa556c734,0x3ec71de3,0xa556c734
.LC9:
	.long	0x3efa01a0,0x1a01a01a,0x3efa01a0,0x1a01a01a
.LC10:
	.long	0x3f2a01a0,0x1a01a01a,0x3f2a01a0,0x1a01a01a
.LC11:
	.long	0x3f56c16c,0x16c16c17,0x3f56c16c,0x16c16c17
.LC12:
	.long	0x3f811111,0x11111111,0x3f811111,0x11111111
.LC13:
	.long	0x3fa55555,0x55555555,0x3fa55555,0x55555555
.LC14:
	.long	0x3fc55555,0x55555555,0x3fc55555,0x55555555
.LC15:
	.long	0x3fe00000,0x00000000,0x3fe00000,0x00000000
.LC16:
	.long	0x3ff00000,0x00000000,0x3ff00000,0x00000000
