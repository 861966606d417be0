#include "go_asm.h"
#include "textflag.h"

// func detectAVX2() bool
TEXT ·detectAVX2(SB), NOSPLIT, $0-1
	MOVB $0, ret+0(FP)
	MOVL $1, AX
	CPUID
	BTL  $27, CX // the system saves vector registers
	JCC  done
	XORL CX, CX
	XGETBV
	ANDL $6, AX  // and the wide ones among them
	CMPL AX, $6
	JNE  done
	MOVL $7, AX
	XORL CX, CX
	CPUID
	BTL  $5, BX
	SETCS ret+0(FP)

done:
	RET

// POINT adds a pair of one point's inputs to its sums for two groups of outputs.
#define POINT(input, low, high) \
	VPBROADCASTD input, Y8;   \
	VPMADDWD     Y6, Y8, Y9;  \
	VPMADDWD     Y7, Y8, Y10; \
	VPADDD       Y9, low, low; \
	VPADDD       Y10, high, high

#define PAIR(n) \
	VMOVDQU (32*n)(SI), Y6;       \
	VMOVDQU (32*n)(SI)(DX*1), Y7; \
	POINT((4*n)(R8)(AX*2), Y0, Y1); \
	POINT((4*n)(R9)(AX*2), Y2, Y3); \
	POINT((4*n)(R10)(AX*2), Y4, Y5)

#define WINDOW(n, pointer) \
	MOVLQSX (4*n)(R11), AX;                 \
	IMULQ   Convolution_InChannels(DI), AX; \
	MOVQ    Convolution_In(DI), pointer;    \
	LEAQ    (pointer)(AX*2), pointer

#define STORE(n, low, high) \
	MOVLQSX   (4*n)(R11), AX;                 \
	IMULQ     (Convolution_Bias+8)(DI), AX;   \
	ADDQ      R13, AX;                        \
	VPSRAD    $const_WeightBits, low, low;    \
	VPSRAD    $const_WeightBits, high, high;  \
	VPACKSSDW high, low, low;                 \
	VPERMQ    $0xd8, low, low;                \
	VPAND     (BX)(AX*2), Y11, high;          \
	VPADDSW   high, low, low;                 \
	VPMAXSW   Y12, low, low;                  \
	VMOVDQU   low, (BX)(AX*2)

// func convolveAVX2(c *Convolution)
TEXT ·convolveAVX2(SB), NOSPLIT, $0-8
	MOVQ         c+0(FP), DI
	VPBROADCASTW Convolution_Keep(DI), Y11
	VPXOR        Y12, Y12, Y12
	MOVQ         Convolution_Rows(DI), DX
	IMULQ        Convolution_Span(DI), DX
	SHLQ         $4, DX                    // the bytes of a group's weights
	XORQ         R13, R13                  // the first output channel

groups:
	MOVQ Convolution_Cells(DI), R11
	MOVQ (Convolution_Cells+8)(DI), R12

tile:
	MOVQ    R13, SI
	IMULQ   DX, SI
	SHRQ    $3, SI
	ADDQ    Convolution_Weights(DI), SI
	MOVQ    Convolution_Bias(DI), AX
	VMOVDQU (AX)(R13*4), Y0
	VMOVDQU 32(AX)(R13*4), Y1
	VMOVDQA Y0, Y2
	VMOVDQA Y1, Y3
	VMOVDQA Y0, Y4
	VMOVDQA Y1, Y5
	WINDOW(0, R8)
	WINDOW(1, R9)
	WINDOW(2, R10)
	MOVQ    Convolution_Rows(DI), CX
	MOVQ    Convolution_RowStride(DI), BX

row:
	XORQ AX, AX

step:
	PAIR(0)
	PAIR(1)
	PAIR(2)
	PAIR(3)
	ADDQ $128, SI
	ADDQ $const_SpanStep, AX
	CMPQ AX, Convolution_Span(DI)
	JLT  step
	LEAQ (R8)(BX*2), R8
	LEAQ (R9)(BX*2), R9
	LEAQ (R10)(BX*2), R10
	DECQ CX
	JNZ  row

	MOVQ Convolution_Out(DI), BX
	STORE(0, Y0, Y1)
	STORE(1, Y2, Y3)
	STORE(2, Y4, Y5)
	ADDQ $12, R11
	SUBQ $const_TilePoints, R12
	JGT  tile
	ADDQ $16, R13
	CMPQ R13, (Convolution_Bias+8)(DI)
	JLT  groups
	VZEROUPPER
	RET
