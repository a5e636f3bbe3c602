//! The table of named ops.
//!
//! Each group gives its ops' traits in brackets and their attributes in braces. Each row gives an
//! op's struct, its name, its [`Indexing`](super::Indexing) and its [`Formula`](super::Formula).
//! [`Pattern`](super::pattern::Pattern) explains the strings.
//!
//! In the layouts of images and filters, `n` is the batch, `d`, `h` and `w` are depth, height and
//! width, `c` is the channel, `f` the output channel, `g` the group and `m` the multiple of a
//! channel. `z`, `y` and `x` are places in the window. The second input of a pooling op gives only
//! the size of the window, and a quantized op has the zero points of both inputs after them.

/// Calls the macro `$then` with the table.
macro_rules! with_named_ops {
    ($then:ident) => {
        $then! {
            [] {
                /// How the inputs are converted to the element type of the output.
                #[attr(TypeFnAttr, optional, default = TypeFn::CastSigned)]
                pub cast: TypeFn,
            } {
                /// Copies each element, converting it to the type of the output.
                Copy = "linalg.copy", Pointwise, ConvertByCast;
            }

            [Fills] {} {
                /// Sets each element of the output to one value.
                Fill = "linalg.fill", Pointwise, Convert;
            }

            [] {} {
                /// The exponential of each element.
                Exp = "linalg.exp", Pointwise, unary(UnaryFn::Exp);
                /// The natural logarithm of each element.
                Log = "linalg.log", Pointwise, unary(UnaryFn::Log);
                /// The magnitude of each element.
                Abs = "linalg.abs", Pointwise, unary(UnaryFn::Abs);
                /// Rounds each element up.
                Ceil = "linalg.ceil", Pointwise, unary(UnaryFn::Ceil);
                /// Rounds each element down.
                Floor = "linalg.floor", Pointwise, unary(UnaryFn::Floor);
                /// Flips the sign of each element.
                NegF = "linalg.negf", Pointwise, unary(UnaryFn::Negf);
                /// One divided by each element.
                Reciprocal = "linalg.reciprocal", Pointwise, unary(UnaryFn::Reciprocal);
                /// Rounds each element to the nearest integer.
                Round = "linalg.round", Pointwise, unary(UnaryFn::Round);
                /// The square root of each element.
                Sqrt = "linalg.sqrt", Pointwise, unary(UnaryFn::Sqrt);
                /// One divided by the square root of each element.
                Rsqrt = "linalg.rsqrt", Pointwise, unary(UnaryFn::Rsqrt);
                /// Multiplies each element by itself.
                Square = "linalg.square", Pointwise, unary(UnaryFn::Square);
                /// The hyperbolic tangent of each element.
                Tanh = "linalg.tanh", Pointwise, unary(UnaryFn::Tanh);
                /// The error function of each element.
                Erf = "linalg.erf", Pointwise, unary(UnaryFn::Erf);
                /// Adds element by element.
                Add = "linalg.add", Pointwise, binary(BinaryFn::Add);
                /// Subtracts element by element.
                Sub = "linalg.sub", Pointwise, binary(BinaryFn::Sub);
                /// Multiplies element by element.
                Mul = "linalg.mul", Pointwise, binary(BinaryFn::Mul);
                /// Divides element by element, with integers as signed.
                Div = "linalg.div", Pointwise, binary(BinaryFn::Div);
                /// Divides unsigned integers element by element.
                DivUnsigned = "linalg.div_unsigned", Pointwise, binary(BinaryFn::DivUnsigned);
                /// The greater of each two elements, with integers as signed.
                Max = "linalg.max", Pointwise, binary(BinaryFn::MaxSigned);
                /// The lesser of each two elements, with integers as signed.
                Min = "linalg.min", Pointwise, binary(BinaryFn::MinSigned);
                /// Raises each element of one input to the power in the other.
                PowF = "linalg.powf", Pointwise, binary(BinaryFn::Powf);
                /// Takes each element from the second input where the first is true, and else from the third.
                Select = "linalg.select", Pointwise, Apply(Function::Ternary(TernaryFn::Select));
                /// Fills a matrix with pseudo-random floats. The inputs are their least, their greatest and a seed.
                FillRng2D = "linalg.fill_rng_2d", fixed("mn", ",,,mn"), Random;
                /// Multiplies matrices of quantized numbers. The last two inputs are their zero points.
                QuantizedMatmul = "linalg.quantized_matmul", fixed("mnk", "mk,kn,,,mn"), QuantizedMultiplyAdd;
                /// Like [`QuantizedMatmul`], for each pair of matrices in a batch.
                QuantizedBatchMatmul = "linalg.quantized_batch_matmul", fixed("bmnk", "bmk,bkn,,,bmn"), QuantizedMultiplyAdd;
            }

            [] {
                /// The function.
                #[attr(ElementwiseKindAttr)]
                pub kind: ElementwiseKind,
                /// The map of each operand. The builder and the syntax take identities by default.
                #[attr(AffineMapArrayAttr)]
                pub indexing_maps: Option<Vec<Attribute>>,
            } {
                /// Applies the function that an attribute names to the elements that its maps pick.
                Elementwise = "linalg.elementwise", AdjustablePointwise, ApplyKind;
            }

            [Contraction] {} {
                /// Adds the inner product of two vectors to a scalar.
                Dot = "linalg.dot", fixed("k", "k,k,"), MultiplyAdd;
                /// Adds the product of a matrix and a vector.
                Matvec = "linalg.matvec", fixed("mk", "mk,k,m"), MultiplyAdd;
                /// Adds the product of a vector and a matrix.
                Vecmat = "linalg.vecmat", fixed("nk", "k,kn,n"), MultiplyAdd;
                /// Like [`Matvec`], for each pair in a batch.
                BatchMatvec = "linalg.batch_matvec", fixed("bmk", "bmk,bk,bm"), MultiplyAdd;
                /// Like [`Vecmat`], for each pair in a batch.
                BatchVecmat = "linalg.batch_vecmat", fixed("bnk", "bk,bkn,bn"), MultiplyAdd;
                /// Adds the product of two matrices of tiles, of which the second is transposed.
                Mmt4D = "linalg.mmt4d", fixed("MNKmnk", "MKmk,NKnk,MNmn"), MultiplyAdd;
                /// Like [`Mmt4D`], for each pair in a batch.
                BatchMmt4D = "linalg.batch_mmt4d", fixed("bMNKmnk", "bMKmk,bNKnk,bMNmn"), MultiplyAdd;
            }

            [Contraction] {
                /// The map of each operand, where they differ from the usual ones by a transposition
                /// or by leaving out loops.
                #[attr(AffineMapArrayAttr)]
                pub indexing_maps: Option<Vec<Attribute>>,
                /// How the inputs are converted to the element type of the output.
                #[attr(TypeFnAttr, optional, default = TypeFn::CastSigned)]
                pub cast: TypeFn,
            } {
                /// Adds the product of two matrices.
                Matmul = "linalg.matmul", adjustable("mnk", "mk,kn,mn", products::verify_matmul), MultiplyAddByCast;
                /// Like [`Matmul`], for each pair in a batch.
                BatchMatmul = "linalg.batch_matmul", adjustable("bmnk", "bmk,bkn,bmn", products::verify_batched), MultiplyAddByCast;
                /// Adds the products of all pairs in a batch to one matrix.
                BatchReduceMatmul = "linalg.batch_reduce_matmul", adjustable("bmnk", "bmk,bkn,mn", products::verify_batched), MultiplyAddByCast;
            }

            [Contraction; AnyShaped, combiner: SizedRegion<1>] {
                /// The map of each operand. A loop that the output lacks is summed over.
                #[attr(AffineMapArrayAttr)]
                pub indexing_maps: Vec<Attribute>,
                /// How the inputs are converted to the element type of the output.
                #[attr(TypeFnAttr, optional, default = TypeFn::CastSigned)]
                pub cast: TypeFn,
            } {
                /// Adds any sum of products of two inputs, as its maps describe it.
                Contract = "linalg.contract", Given, MultiplyAddByCast;
            }

            [Convolution] {} {
                /// Slides a filter over an array of one dimension.
                Conv1D = "linalg.conv_1d", fixed("wx", "[wx],x,w"), MultiplyAdd;
                /// Slides a filter over an array of two dimensions.
                Conv2D = "linalg.conv_2d", fixed("hwyx", "[hy][wx],yx,hw"), MultiplyAdd;
                /// Slides a filter over an array of three dimensions.
                Conv3D = "linalg.conv_3d", fixed("dhwzyx", "[dz][hy][wx],zyx,dhw"), MultiplyAdd;
            }

            [Convolution] {
                /// How far the window moves from one element of the output to the next.
                #[attr(Distances<1>, optional, default = [1])]
                pub strides: Vec<i64>,
                /// How far apart the elements of the window are in the image.
                #[attr(Distances<1>, optional, default = [1])]
                pub dilations: Vec<i64>,
            } {
                /// Convolves an NWC image with a WCF filter.
                Conv1DNwcWcf = "linalg.conv_1d_nwc_wcf", fixed("nwfxc", "n(wx)c,xcf,nwf"), MultiplyAdd;
                /// Convolves an NCW image with an FCW filter.
                Conv1DNcwFcw = "linalg.conv_1d_ncw_fcw", fixed("nfwcx", "nc(wx),fcx,nfw"), MultiplyAdd;
                /// Convolves each channel of an NWC image with a WC filter.
                DepthwiseConv1DNwcWc = "linalg.depthwise_conv_1d_nwc_wc", fixed("nwcx", "n(wx)c,xc,nwc"), MultiplyAdd;
                /// Convolves each channel of an NCW image with a CW filter.
                DepthwiseConv1DNcwCw = "linalg.depthwise_conv_1d_ncw_cw", fixed("nwcx", "nc(wx),cx,ncw"), MultiplyAdd;
                /// Convolves each channel of an NWC image with a WCM filter.
                DepthwiseConv1DNwcWcm = "linalg.depthwise_conv_1d_nwc_wcm", fixed("nwcmx", "n(wx)c,xcm,nwcm"), MultiplyAdd;
                /// Adds up each window of an NWC image.
                PoolingNwcSum = "linalg.pooling_nwc_sum", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::Add);
                /// Adds up each window of an NCW image.
                PoolingNcwSum = "linalg.pooling_ncw_sum", fixed("ncwx", "nc(wx),x,ncw"), Pool(BinaryFn::Add);
                /// The greatest of each window of an NWC image.
                PoolingNwcMax = "linalg.pooling_nwc_max", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::MaxSigned);
                /// The greatest of each window of unsigned integers in an NWC image.
                PoolingNwcMaxUnsigned = "linalg.pooling_nwc_max_unsigned", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::MaxUnsigned);
                /// The greatest of each window of an NCW image.
                PoolingNcwMax = "linalg.pooling_ncw_max", fixed("ncwx", "nc(wx),x,ncw"), Pool(BinaryFn::MaxSigned);
                /// The least of each window of an NWC image.
                PoolingNwcMin = "linalg.pooling_nwc_min", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::MinSigned);
                /// The least of each window of unsigned integers in an NWC image.
                PoolingNwcMinUnsigned = "linalg.pooling_nwc_min_unsigned", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::MinUnsigned);
            }

            [Convolution] {
                /// How far the window moves from one element of the output to the next.
                #[attr(Distances<2>, optional, default = [1, 1])]
                pub strides: Vec<i64>,
                /// How far apart the elements of the window are in the image.
                #[attr(Distances<2>, optional, default = [1, 1])]
                pub dilations: Vec<i64>,
            } {
                /// Convolves an NHWC image with an HWCF filter.
                Conv2DNhwcHwcf = "linalg.conv_2d_nhwc_hwcf", fixed("nhwfyxc", "n(hy)(wx)c,yxcf,nhwf"), MultiplyAdd;
                /// Convolves an NHWC image with an HWCF filter, both quantized.
                Conv2DNhwcHwcfQ = "linalg.conv_2d_nhwc_hwcf_q", fixed("nhwfyxc", "n(hy)(wx)c,yxcf,,,nhwf"), QuantizedMultiplyAdd;
                /// Convolves an NHWC image with an FHWC filter.
                Conv2DNhwcFhwc = "linalg.conv_2d_nhwc_fhwc", fixed("nhwfyxc", "n(hy)(wx)c,fyxc,nhwf"), MultiplyAdd;
                /// Convolves an NHWC image with an FHWC filter, both quantized.
                Conv2DNhwcFhwcQ = "linalg.conv_2d_nhwc_fhwc_q", fixed("nhwfyxc", "n(hy)(wx)c,fyxc,,,nhwf"), QuantizedMultiplyAdd;
                /// Convolves an NCHW image with an FCHW filter.
                Conv2DNchwFchw = "linalg.conv_2d_nchw_fchw", fixed("nfhwcyx", "nc(hy)(wx),fcyx,nfhw"), MultiplyAdd;
                /// Convolves an NCHW image with an FCHW filter, both quantized.
                Conv2DNchwFchwQ = "linalg.conv_2d_nchw_fchw_q", fixed("nfhwcyx", "nc(hy)(wx),fcyx,,,nfhw"), QuantizedMultiplyAdd;
                /// Convolves an NGCHW image with an FGCHW filter.
                Conv2DNgchwFgchw = "linalg.conv_2d_ngchw_fgchw", fixed("ngfhwcyx", "ngc(hy)(wx),fgcyx,ngfhw"), MultiplyAdd;
                /// Convolves an NGCHW image with a GFCHW filter.
                Conv2DNgchwGfchw = "linalg.conv_2d_ngchw_gfchw", fixed("ngfhwcyx", "ngc(hy)(wx),gfcyx,ngfhw"), MultiplyAdd;
                /// Convolves an NGCHW image with a GFCHW filter, both quantized.
                Conv2DNgchwGfchwQ = "linalg.conv_2d_ngchw_gfchw_q", fixed("ngfhwcyx", "ngc(hy)(wx),gfcyx,,,ngfhw"), QuantizedMultiplyAdd;
                /// Convolves an NHWGC image with a GFHWC filter.
                Conv2DNhwgcGfhwc = "linalg.conv_2d_nhwgc_gfhwc", fixed("nhwgfyxc", "n(hy)(wx)gc,gfyxc,nhwgf"), MultiplyAdd;
                /// Convolves an NHWGC image with a GFHWC filter, both quantized.
                Conv2DNhwgcGfhwcQ = "linalg.conv_2d_nhwgc_gfhwc_q", fixed("nhwgfyxc", "n(hy)(wx)gc,gfyxc,,,nhwgf"), QuantizedMultiplyAdd;
                /// Convolves each channel of an NHWC image with an HWC filter.
                DepthwiseConv2DNhwcHwc = "linalg.depthwise_conv_2d_nhwc_hwc", fixed("nhwcyx", "n(hy)(wx)c,yxc,nhwc"), MultiplyAdd;
                /// Convolves each channel of an NHWC image with an HWC filter, both quantized.
                DepthwiseConv2DNhwcHwcQ = "linalg.depthwise_conv_2d_nhwc_hwc_q", fixed("nhwcyx", "n(hy)(wx)c,yxc,,,nhwc"), QuantizedMultiplyAdd;
                /// Convolves each channel of an NCHW image with a CHW filter.
                DepthwiseConv2DNchwChw = "linalg.depthwise_conv_2d_nchw_chw", fixed("nhwcyx", "nc(hy)(wx),cyx,nchw"), MultiplyAdd;
                /// Convolves each channel of an NHWC image with an HWCM filter.
                DepthwiseConv2DNhwcHwcm = "linalg.depthwise_conv_2d_nhwc_hwcm", fixed("nhwcmyx", "n(hy)(wx)c,yxcm,nhwcm"), MultiplyAdd;
                /// Convolves each channel of an NHWC image with an HWCM filter, both quantized.
                DepthwiseConv2DNhwcHwcmQ = "linalg.depthwise_conv_2d_nhwc_hwcm_q", fixed("nhwcmyx", "n(hy)(wx)c,yxcm,,,nhwcm"), QuantizedMultiplyAdd;
                /// Adds up each window of an NHWC image.
                PoolingNhwcSum = "linalg.pooling_nhwc_sum", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::Add);
                /// Adds up each window of an NCHW image.
                PoolingNchwSum = "linalg.pooling_nchw_sum", fixed("nchwyx", "nc(hy)(wx),yx,nchw"), Pool(BinaryFn::Add);
                /// The greatest of each window of an NHWC image.
                PoolingNhwcMax = "linalg.pooling_nhwc_max", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::MaxSigned);
                /// The greatest of each window of unsigned integers in an NHWC image.
                PoolingNhwcMaxUnsigned = "linalg.pooling_nhwc_max_unsigned", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::MaxUnsigned);
                /// The greatest of each window of an NCHW image.
                PoolingNchwMax = "linalg.pooling_nchw_max", fixed("nchwyx", "nc(hy)(wx),yx,nchw"), Pool(BinaryFn::MaxSigned);
                /// The least of each window of an NHWC image.
                PoolingNhwcMin = "linalg.pooling_nhwc_min", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::MinSigned);
                /// The least of each window of unsigned integers in an NHWC image.
                PoolingNhwcMinUnsigned = "linalg.pooling_nhwc_min_unsigned", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::MinUnsigned);
            }

            [Convolution] {
                /// How far the window moves from one element of the output to the next.
                #[attr(Distances<3>, optional, default = [1, 1, 1])]
                pub strides: Vec<i64>,
                /// How far apart the elements of the window are in the image.
                #[attr(Distances<3>, optional, default = [1, 1, 1])]
                pub dilations: Vec<i64>,
            } {
                /// Convolves an NDHWC image with a DHWCF filter.
                Conv3DNdhwcDhwcf = "linalg.conv_3d_ndhwc_dhwcf", fixed("ndhwfzyxc", "n(dz)(hy)(wx)c,zyxcf,ndhwf"), MultiplyAdd;
                /// Convolves an NDHWC image with a DHWCF filter, both quantized.
                Conv3DNdhwcDhwcfQ = "linalg.conv_3d_ndhwc_dhwcf_q", fixed("ndhwfzyxc", "n(dz)(hy)(wx)c,zyxcf,,,ndhwf"), QuantizedMultiplyAdd;
                /// Convolves an NCDHW image with an FCDHW filter.
                Conv3DNcdhwFcdhw = "linalg.conv_3d_ncdhw_fcdhw", fixed("nfdhwczyx", "nc(dz)(hy)(wx),fczyx,nfdhw"), MultiplyAdd;
                /// Convolves each channel of an NDHWC image with a DHWC filter.
                DepthwiseConv3DNdhwcDhwc = "linalg.depthwise_conv_3d_ndhwc_dhwc", fixed("ndhwzyxc", "n(dz)(hy)(wx)c,zyxc,ndhwc"), MultiplyAdd;
                /// Convolves each channel of an NCDHW image with a CDHW filter.
                DepthwiseConv3DNcdhwCdhw = "linalg.depthwise_conv_3d_ncdhw_cdhw", fixed("ndhwzyxc", "nc(dz)(hy)(wx),czyx,ncdhw"), MultiplyAdd;
                /// Convolves each channel of an NDHWC image with a DHWCM filter.
                DepthwiseConv3DNdhwcDhwcm = "linalg.depthwise_conv_3d_ndhwc_dhwcm", fixed("ndhwmzyxc", "n(dz)(hy)(wx)c,zyxcm,ndhwcm"), MultiplyAdd;
                /// Adds up each window of an NDHWC image.
                PoolingNdhwcSum = "linalg.pooling_ndhwc_sum", fixed("ndhwczyx", "n(dz)(hy)(wx)c,zyx,ndhwc"), Pool(BinaryFn::Add);
                /// The greatest of each window of an NDHWC image.
                PoolingNdhwcMax = "linalg.pooling_ndhwc_max", fixed("ndhwczyx", "n(dz)(hy)(wx)c,zyx,ndhwc"), Pool(BinaryFn::MaxSigned);
                /// The least of each window of an NDHWC image.
                PoolingNdhwcMin = "linalg.pooling_ndhwc_min", fixed("ndhwczyx", "n(dz)(hy)(wx)c,zyx,ndhwc"), Pool(BinaryFn::MinSigned);
            }
        }
    };
}

pub(in crate::linalg) use with_named_ops;
