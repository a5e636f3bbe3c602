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
                ///
                /// ```mlir
                /// linalg.copy ins(%a : memref<8xf16>) outs(%out : memref<8xf32>)
                /// ```
                Copy = "linalg.copy", Pointwise, ConvertByCast;
            }

            [Fills] {} {
                /// Sets each element of the output to one value.
                ///
                /// ```mlir
                /// linalg.fill ins(%a : f32) outs(%out : memref<8xf32>)
                /// ```
                Fill = "linalg.fill", Pointwise, Convert;
            }

            [] {} {
                /// The exponential of each element.
                ///
                /// ```mlir
                /// linalg.exp ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Exp = "linalg.exp", Pointwise, unary(UnaryFn::Exp);
                /// The natural logarithm of each element.
                ///
                /// ```mlir
                /// linalg.log ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Log = "linalg.log", Pointwise, unary(UnaryFn::Log);
                /// The magnitude of each element.
                ///
                /// ```mlir
                /// linalg.abs ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Abs = "linalg.abs", Pointwise, unary(UnaryFn::Abs);
                /// Rounds each element up.
                ///
                /// ```mlir
                /// linalg.ceil ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Ceil = "linalg.ceil", Pointwise, unary(UnaryFn::Ceil);
                /// Rounds each element down.
                ///
                /// ```mlir
                /// linalg.floor ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Floor = "linalg.floor", Pointwise, unary(UnaryFn::Floor);
                /// Flips the sign of each element.
                ///
                /// ```mlir
                /// linalg.negf ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                NegF = "linalg.negf", Pointwise, unary(UnaryFn::Negf);
                /// One divided by each element.
                ///
                /// ```mlir
                /// linalg.reciprocal ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Reciprocal = "linalg.reciprocal", Pointwise, unary(UnaryFn::Reciprocal);
                /// Rounds each element to the nearest integer.
                ///
                /// ```mlir
                /// linalg.round ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Round = "linalg.round", Pointwise, unary(UnaryFn::Round);
                /// The square root of each element.
                ///
                /// ```mlir
                /// linalg.sqrt ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Sqrt = "linalg.sqrt", Pointwise, unary(UnaryFn::Sqrt);
                /// One divided by the square root of each element.
                ///
                /// ```mlir
                /// linalg.rsqrt ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Rsqrt = "linalg.rsqrt", Pointwise, unary(UnaryFn::Rsqrt);
                /// Multiplies each element by itself.
                ///
                /// ```mlir
                /// linalg.square ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Square = "linalg.square", Pointwise, unary(UnaryFn::Square);
                /// The hyperbolic tangent of each element.
                ///
                /// ```mlir
                /// linalg.tanh ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Tanh = "linalg.tanh", Pointwise, unary(UnaryFn::Tanh);
                /// The error function of each element.
                ///
                /// ```mlir
                /// linalg.erf ins(%a : memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Erf = "linalg.erf", Pointwise, unary(UnaryFn::Erf);
                /// Adds element by element.
                ///
                /// ```mlir
                /// linalg.add ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Add = "linalg.add", Pointwise, binary(BinaryFn::Add);
                /// Subtracts element by element.
                ///
                /// ```mlir
                /// linalg.sub ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Sub = "linalg.sub", Pointwise, binary(BinaryFn::Sub);
                /// Multiplies element by element.
                ///
                /// ```mlir
                /// linalg.mul ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Mul = "linalg.mul", Pointwise, binary(BinaryFn::Mul);
                /// Divides element by element, with integers as signed.
                ///
                /// ```mlir
                /// linalg.div ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Div = "linalg.div", Pointwise, binary(BinaryFn::Div);
                /// Divides unsigned integers element by element.
                ///
                /// ```mlir
                /// linalg.div_unsigned ins(%a, %b : memref<8xi32>, memref<8xi32>)
                ///     outs(%out : memref<8xi32>)
                /// ```
                DivUnsigned = "linalg.div_unsigned", Pointwise, binary(BinaryFn::DivUnsigned);
                /// The greater of each two elements, with integers as signed.
                ///
                /// ```mlir
                /// linalg.max ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Max = "linalg.max", Pointwise, binary(BinaryFn::MaxSigned);
                /// The lesser of each two elements, with integers as signed.
                ///
                /// ```mlir
                /// linalg.min ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Min = "linalg.min", Pointwise, binary(BinaryFn::MinSigned);
                /// Raises each element of one input to the power in the other.
                ///
                /// ```mlir
                /// linalg.powf ins(%a, %b : memref<8xf32>, memref<8xf32>)
                ///     outs(%out : memref<8xf32>)
                /// ```
                PowF = "linalg.powf", Pointwise, binary(BinaryFn::Powf);
                /// Takes each element from the second input where the first is true, and else from the third.
                ///
                /// ```mlir
                /// linalg.select ins(%a, %b, %c : memref<8xi1>, memref<8xf32>, memref<8xf32>)
                ///     outs(%out : memref<8xf32>)
                /// ```
                Select = "linalg.select", Pointwise, Apply(Function::Ternary(TernaryFn::Select));
                /// Fills a matrix with pseudo-random floats. The inputs are their least, their greatest and a seed.
                ///
                /// ```mlir
                /// linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32)
                ///     outs(%out : memref<2x4xf32>)
                /// ```
                FillRng2D = "linalg.fill_rng_2d", fixed("mn", ",,,mn"), Random;
                /// Multiplies matrices of quantized numbers. The last two inputs are their zero points.
                ///
                /// ```mlir
                /// linalg.quantized_matmul
                ///     ins(%a, %b, %z1, %z2 : memref<2x5xi8>, memref<5x4xi8>, i32, i32)
                ///     outs(%out : memref<2x4xi32>)
                /// ```
                QuantizedMatmul = "linalg.quantized_matmul", fixed("mnk", "mk,kn,,,mn"), QuantizedMultiplyAdd;
                /// Like [`QuantizedMatmul`], for each pair of matrices in a batch.
                ///
                /// ```mlir
                /// linalg.quantized_batch_matmul
                ///     ins(%a, %b, %z1, %z2 : memref<2x2x5xi8>, memref<2x5x4xi8>, i32, i32)
                ///     outs(%out : memref<2x2x4xi32>)
                /// ```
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
                ///
                /// ```mlir
                /// linalg.elementwise kind=#linalg.elementwise_kind<add>
                ///     ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<8xf32>)
                /// ```
                Elementwise = "linalg.elementwise", AdjustablePointwise, ApplyKind;
            }

            [Contraction] {} {
                /// Adds the inner product of two vectors to a scalar.
                ///
                /// ```mlir
                /// linalg.dot ins(%a, %b : memref<5xf32>, memref<5xf32>) outs(%out : memref<f32>)
                /// ```
                Dot = "linalg.dot", fixed("k", "k,k,"), MultiplyAdd;
                /// Adds the product of a matrix and a vector.
                ///
                /// ```mlir
                /// linalg.matvec ins(%a, %b : memref<2x5xf32>, memref<5xf32>)
                ///     outs(%out : memref<2xf32>)
                /// ```
                Matvec = "linalg.matvec", fixed("mk", "mk,k,m"), MultiplyAdd;
                /// Adds the product of a vector and a matrix.
                ///
                /// ```mlir
                /// linalg.vecmat ins(%a, %b : memref<5xf32>, memref<5x4xf32>)
                ///     outs(%out : memref<4xf32>)
                /// ```
                Vecmat = "linalg.vecmat", fixed("nk", "k,kn,n"), MultiplyAdd;
                /// Like [`Matvec`], for each pair in a batch.
                ///
                /// ```mlir
                /// linalg.batch_matvec ins(%a, %b : memref<2x2x5xf32>, memref<2x5xf32>)
                ///     outs(%out : memref<2x2xf32>)
                /// ```
                BatchMatvec = "linalg.batch_matvec", fixed("bmk", "bmk,bk,bm"), MultiplyAdd;
                /// Like [`Vecmat`], for each pair in a batch.
                ///
                /// ```mlir
                /// linalg.batch_vecmat ins(%a, %b : memref<2x5xf32>, memref<2x5x4xf32>)
                ///     outs(%out : memref<2x4xf32>)
                /// ```
                BatchVecmat = "linalg.batch_vecmat", fixed("bnk", "bk,bkn,bn"), MultiplyAdd;
                /// Adds the product of two matrices of tiles, of which the second is transposed.
                ///
                /// ```mlir
                /// linalg.mmt4d ins(%a, %b : memref<2x4x2x5xf32>, memref<3x4x4x5xf32>)
                ///     outs(%out : memref<2x3x2x4xf32>)
                /// ```
                Mmt4D = "linalg.mmt4d", fixed("MNKmnk", "MKmk,NKnk,MNmn"), MultiplyAdd;
                /// Like [`Mmt4D`], for each pair in a batch.
                ///
                /// ```mlir
                /// linalg.batch_mmt4d ins(%a, %b : memref<2x2x4x2x5xf32>, memref<2x3x4x4x5xf32>)
                ///     outs(%out : memref<2x2x3x2x4xf32>)
                /// ```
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
                ///
                /// ```mlir
                /// linalg.matmul ins(%a, %b : memref<2x5xf32>, memref<5x4xf32>)
                ///     outs(%out : memref<2x4xf32>)
                /// ```
                Matmul = "linalg.matmul", adjustable("mnk", "mk,kn,mn", products::verify_matmul), MultiplyAddByCast;
                /// Like [`Matmul`], for each pair in a batch.
                ///
                /// ```mlir
                /// linalg.batch_matmul ins(%a, %b : memref<2x2x5xf32>, memref<2x5x4xf32>)
                ///     outs(%out : memref<2x2x4xf32>)
                /// ```
                BatchMatmul = "linalg.batch_matmul", adjustable("bmnk", "bmk,bkn,bmn", products::verify_batched), MultiplyAddByCast;
                /// Adds the products of all pairs in a batch to one matrix.
                ///
                /// ```mlir
                /// linalg.batch_reduce_matmul ins(%a, %b : memref<2x2x5xf32>, memref<2x5x4xf32>)
                ///     outs(%out : memref<2x4xf32>)
                /// ```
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
                ///
                /// ```mlir
                /// linalg.contract indexing_maps = [
                ///   affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>
                /// ] ins(%a, %b : memref<2x5xf32>, memref<5xf32>) outs(%out : memref<2xf32>)
                /// ```
                Contract = "linalg.contract", Given, MultiplyAddByCast;
            }

            [Convolution] {} {
                /// Slides a filter over an array of one dimension.
                ///
                /// ```mlir
                /// linalg.conv_1d ins(%input, %filter : memref<8xf32>, memref<3xf32>)
                ///     outs(%out : memref<6xf32>)
                /// ```
                Conv1D = "linalg.conv_1d", fixed("wx", "[wx],x,w"), MultiplyAdd;
                /// Slides a filter over an array of two dimensions.
                ///
                /// ```mlir
                /// linalg.conv_2d ins(%input, %filter : memref<8x8xf32>, memref<3x3xf32>)
                ///     outs(%out : memref<6x6xf32>)
                /// ```
                Conv2D = "linalg.conv_2d", fixed("hwyx", "[hy][wx],yx,hw"), MultiplyAdd;
                /// Slides a filter over an array of three dimensions.
                ///
                /// ```mlir
                /// linalg.conv_3d ins(%input, %filter : memref<8x8x8xf32>, memref<3x3x3xf32>)
                ///     outs(%out : memref<6x6x6xf32>)
                /// ```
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
                ///
                /// ```mlir
                /// linalg.conv_1d_nwc_wcf
                ///     ins(%input, %filter : memref<1x8x3xf32>, memref<3x3x4xf32>)
                ///     outs(%out : memref<1x6x4xf32>)
                /// ```
                Conv1DNwcWcf = "linalg.conv_1d_nwc_wcf", fixed("nwfxc", "n(wx)c,xcf,nwf"), MultiplyAdd;
                /// Convolves an NCW image with an FCW filter.
                ///
                /// ```mlir
                /// linalg.conv_1d_ncw_fcw
                ///     ins(%input, %filter : memref<1x3x8xf32>, memref<4x3x3xf32>)
                ///     outs(%out : memref<1x4x6xf32>)
                /// ```
                Conv1DNcwFcw = "linalg.conv_1d_ncw_fcw", fixed("nfwcx", "nc(wx),fcx,nfw"), MultiplyAdd;
                /// Convolves each channel of an NWC image with a WC filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_1d_nwc_wc
                ///     ins(%input, %filter : memref<1x8x3xf32>, memref<3x3xf32>)
                ///     outs(%out : memref<1x6x3xf32>)
                /// ```
                DepthwiseConv1DNwcWc = "linalg.depthwise_conv_1d_nwc_wc", fixed("nwcx", "n(wx)c,xc,nwc"), MultiplyAdd;
                /// Convolves each channel of an NCW image with a CW filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_1d_ncw_cw
                ///     ins(%input, %filter : memref<1x3x8xf32>, memref<3x3xf32>)
                ///     outs(%out : memref<1x3x6xf32>)
                /// ```
                DepthwiseConv1DNcwCw = "linalg.depthwise_conv_1d_ncw_cw", fixed("nwcx", "nc(wx),cx,ncw"), MultiplyAdd;
                /// Convolves each channel of an NWC image with a WCM filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_1d_nwc_wcm
                ///     ins(%input, %filter : memref<1x8x3xf32>, memref<3x3x2xf32>)
                ///     outs(%out : memref<1x6x3x2xf32>)
                /// ```
                DepthwiseConv1DNwcWcm = "linalg.depthwise_conv_1d_nwc_wcm", fixed("nwcmx", "n(wx)c,xcm,nwcm"), MultiplyAdd;
                /// Adds up each window of an NWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nwc_sum ins(%input, %window : memref<1x8x3xf32>, memref<3xf32>)
                ///     outs(%out : memref<1x6x3xf32>)
                /// ```
                PoolingNwcSum = "linalg.pooling_nwc_sum", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::Add);
                /// Adds up each window of an NCW image.
                ///
                /// ```mlir
                /// linalg.pooling_ncw_sum ins(%input, %window : memref<1x3x8xf32>, memref<3xf32>)
                ///     outs(%out : memref<1x3x6xf32>)
                /// ```
                PoolingNcwSum = "linalg.pooling_ncw_sum", fixed("ncwx", "nc(wx),x,ncw"), Pool(BinaryFn::Add);
                /// The greatest of each window of an NWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nwc_max ins(%input, %window : memref<1x8x3xf32>, memref<3xf32>)
                ///     outs(%out : memref<1x6x3xf32>)
                /// ```
                PoolingNwcMax = "linalg.pooling_nwc_max", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::MaxSigned);
                /// The greatest of each window of unsigned integers in an NWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nwc_max_unsigned
                ///     ins(%input, %window : memref<1x8x3xi32>, memref<3xi32>)
                ///     outs(%out : memref<1x6x3xi32>)
                /// ```
                PoolingNwcMaxUnsigned = "linalg.pooling_nwc_max_unsigned", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::MaxUnsigned);
                /// The greatest of each window of an NCW image.
                ///
                /// ```mlir
                /// linalg.pooling_ncw_max ins(%input, %window : memref<1x3x8xf32>, memref<3xf32>)
                ///     outs(%out : memref<1x3x6xf32>)
                /// ```
                PoolingNcwMax = "linalg.pooling_ncw_max", fixed("ncwx", "nc(wx),x,ncw"), Pool(BinaryFn::MaxSigned);
                /// The least of each window of an NWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nwc_min ins(%input, %window : memref<1x8x3xf32>, memref<3xf32>)
                ///     outs(%out : memref<1x6x3xf32>)
                /// ```
                PoolingNwcMin = "linalg.pooling_nwc_min", fixed("nwcx", "n(wx)c,x,nwc"), Pool(BinaryFn::MinSigned);
                /// The least of each window of unsigned integers in an NWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nwc_min_unsigned
                ///     ins(%input, %window : memref<1x8x3xi32>, memref<3xi32>)
                ///     outs(%out : memref<1x6x3xi32>)
                /// ```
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
                ///
                /// ```mlir
                /// linalg.conv_2d_nhwc_hwcf
                ///     ins(%input, %filter : memref<1x8x8x3xf32>, memref<3x3x3x4xf32>)
                ///     outs(%out : memref<1x6x6x4xf32>)
                /// ```
                Conv2DNhwcHwcf = "linalg.conv_2d_nhwc_hwcf", fixed("nhwfyxc", "n(hy)(wx)c,yxcf,nhwf"), MultiplyAdd;
                /// Convolves an NHWC image with an HWCF filter, both quantized.
                ///
                /// ```mlir
                /// linalg.conv_2d_nhwc_hwcf_q
                ///     ins(%input, %filter, %z1, %z2 : memref<1x8x8x3xi8>, memref<3x3x3x4xi8>, i32, i32)
                ///     outs(%out : memref<1x6x6x4xi32>)
                /// ```
                Conv2DNhwcHwcfQ = "linalg.conv_2d_nhwc_hwcf_q", fixed("nhwfyxc", "n(hy)(wx)c,yxcf,,,nhwf"), QuantizedMultiplyAdd;
                /// Convolves an NHWC image with an FHWC filter.
                ///
                /// ```mlir
                /// linalg.conv_2d_nhwc_fhwc
                ///     ins(%input, %filter : memref<1x8x8x3xf32>, memref<4x3x3x3xf32>)
                ///     outs(%out : memref<1x6x6x4xf32>)
                /// ```
                Conv2DNhwcFhwc = "linalg.conv_2d_nhwc_fhwc", fixed("nhwfyxc", "n(hy)(wx)c,fyxc,nhwf"), MultiplyAdd;
                /// Convolves an NHWC image with an FHWC filter, both quantized.
                ///
                /// ```mlir
                /// linalg.conv_2d_nhwc_fhwc_q
                ///     ins(%input, %filter, %z1, %z2 : memref<1x8x8x3xi8>, memref<4x3x3x3xi8>, i32, i32)
                ///     outs(%out : memref<1x6x6x4xi32>)
                /// ```
                Conv2DNhwcFhwcQ = "linalg.conv_2d_nhwc_fhwc_q", fixed("nhwfyxc", "n(hy)(wx)c,fyxc,,,nhwf"), QuantizedMultiplyAdd;
                /// Convolves an NCHW image with an FCHW filter.
                ///
                /// ```mlir
                /// linalg.conv_2d_nchw_fchw
                ///     ins(%input, %filter : memref<1x3x8x8xf32>, memref<4x3x3x3xf32>)
                ///     outs(%out : memref<1x4x6x6xf32>)
                /// ```
                Conv2DNchwFchw = "linalg.conv_2d_nchw_fchw", fixed("nfhwcyx", "nc(hy)(wx),fcyx,nfhw"), MultiplyAdd;
                /// Convolves an NCHW image with an FCHW filter, both quantized.
                ///
                /// ```mlir
                /// linalg.conv_2d_nchw_fchw_q
                ///     ins(%input, %filter, %z1, %z2 : memref<1x3x8x8xi8>, memref<4x3x3x3xi8>, i32, i32)
                ///     outs(%out : memref<1x4x6x6xi32>)
                /// ```
                Conv2DNchwFchwQ = "linalg.conv_2d_nchw_fchw_q", fixed("nfhwcyx", "nc(hy)(wx),fcyx,,,nfhw"), QuantizedMultiplyAdd;
                /// Convolves an NGCHW image with an FGCHW filter.
                ///
                /// ```mlir
                /// linalg.conv_2d_ngchw_fgchw
                ///     ins(%input, %filter : memref<1x2x3x8x8xf32>, memref<4x2x3x3x3xf32>)
                ///     outs(%out : memref<1x2x4x6x6xf32>)
                /// ```
                Conv2DNgchwFgchw = "linalg.conv_2d_ngchw_fgchw", fixed("ngfhwcyx", "ngc(hy)(wx),fgcyx,ngfhw"), MultiplyAdd;
                /// Convolves an NGCHW image with a GFCHW filter.
                ///
                /// ```mlir
                /// linalg.conv_2d_ngchw_gfchw
                ///     ins(%input, %filter : memref<1x2x3x8x8xf32>, memref<2x4x3x3x3xf32>)
                ///     outs(%out : memref<1x2x4x6x6xf32>)
                /// ```
                Conv2DNgchwGfchw = "linalg.conv_2d_ngchw_gfchw", fixed("ngfhwcyx", "ngc(hy)(wx),gfcyx,ngfhw"), MultiplyAdd;
                /// Convolves an NGCHW image with a GFCHW filter, both quantized.
                ///
                /// ```mlir
                /// linalg.conv_2d_ngchw_gfchw_q
                ///     ins(%input, %filter, %z1, %z2 : memref<1x2x3x8x8xi8>, memref<2x4x3x3x3xi8>, i32, i32)
                ///     outs(%out : memref<1x2x4x6x6xi32>)
                /// ```
                Conv2DNgchwGfchwQ = "linalg.conv_2d_ngchw_gfchw_q", fixed("ngfhwcyx", "ngc(hy)(wx),gfcyx,,,ngfhw"), QuantizedMultiplyAdd;
                /// Convolves an NHWGC image with a GFHWC filter.
                ///
                /// ```mlir
                /// linalg.conv_2d_nhwgc_gfhwc
                ///     ins(%input, %filter : memref<1x8x8x2x3xf32>, memref<2x4x3x3x3xf32>)
                ///     outs(%out : memref<1x6x6x2x4xf32>)
                /// ```
                Conv2DNhwgcGfhwc = "linalg.conv_2d_nhwgc_gfhwc", fixed("nhwgfyxc", "n(hy)(wx)gc,gfyxc,nhwgf"), MultiplyAdd;
                /// Convolves an NHWGC image with a GFHWC filter, both quantized.
                ///
                /// ```mlir
                /// linalg.conv_2d_nhwgc_gfhwc_q
                ///     ins(%input, %filter, %z1, %z2 : memref<1x8x8x2x3xi8>, memref<2x4x3x3x3xi8>, i32, i32)
                ///     outs(%out : memref<1x6x6x2x4xi32>)
                /// ```
                Conv2DNhwgcGfhwcQ = "linalg.conv_2d_nhwgc_gfhwc_q", fixed("nhwgfyxc", "n(hy)(wx)gc,gfyxc,,,nhwgf"), QuantizedMultiplyAdd;
                /// Convolves each channel of an NHWC image with an HWC filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_2d_nhwc_hwc
                ///     ins(%input, %filter : memref<1x8x8x3xf32>, memref<3x3x3xf32>)
                ///     outs(%out : memref<1x6x6x3xf32>)
                /// ```
                DepthwiseConv2DNhwcHwc = "linalg.depthwise_conv_2d_nhwc_hwc", fixed("nhwcyx", "n(hy)(wx)c,yxc,nhwc"), MultiplyAdd;
                /// Convolves each channel of an NHWC image with an HWC filter, both quantized.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_2d_nhwc_hwc_q
                ///     ins(%input, %filter, %z1, %z2 : memref<1x8x8x3xi8>, memref<3x3x3xi8>, i32, i32)
                ///     outs(%out : memref<1x6x6x3xi32>)
                /// ```
                DepthwiseConv2DNhwcHwcQ = "linalg.depthwise_conv_2d_nhwc_hwc_q", fixed("nhwcyx", "n(hy)(wx)c,yxc,,,nhwc"), QuantizedMultiplyAdd;
                /// Convolves each channel of an NCHW image with a CHW filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_2d_nchw_chw
                ///     ins(%input, %filter : memref<1x3x8x8xf32>, memref<3x3x3xf32>)
                ///     outs(%out : memref<1x3x6x6xf32>)
                /// ```
                DepthwiseConv2DNchwChw = "linalg.depthwise_conv_2d_nchw_chw", fixed("nhwcyx", "nc(hy)(wx),cyx,nchw"), MultiplyAdd;
                /// Convolves each channel of an NHWC image with an HWCM filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_2d_nhwc_hwcm
                ///     ins(%input, %filter : memref<1x8x8x3xf32>, memref<3x3x3x2xf32>)
                ///     outs(%out : memref<1x6x6x3x2xf32>)
                /// ```
                DepthwiseConv2DNhwcHwcm = "linalg.depthwise_conv_2d_nhwc_hwcm", fixed("nhwcmyx", "n(hy)(wx)c,yxcm,nhwcm"), MultiplyAdd;
                /// Convolves each channel of an NHWC image with an HWCM filter, both quantized.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_2d_nhwc_hwcm_q
                ///     ins(%input, %filter, %z1, %z2 : memref<1x8x8x3xi8>, memref<3x3x3x2xi8>, i32, i32)
                ///     outs(%out : memref<1x6x6x3x2xi32>)
                /// ```
                DepthwiseConv2DNhwcHwcmQ = "linalg.depthwise_conv_2d_nhwc_hwcm_q", fixed("nhwcmyx", "n(hy)(wx)c,yxcm,,,nhwcm"), QuantizedMultiplyAdd;
                /// Adds up each window of an NHWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nhwc_sum
                ///     ins(%input, %window : memref<1x8x8x3xf32>, memref<3x3xf32>)
                ///     outs(%out : memref<1x6x6x3xf32>)
                /// ```
                PoolingNhwcSum = "linalg.pooling_nhwc_sum", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::Add);
                /// Adds up each window of an NCHW image.
                ///
                /// ```mlir
                /// linalg.pooling_nchw_sum
                ///     ins(%input, %window : memref<1x3x8x8xf32>, memref<3x3xf32>)
                ///     outs(%out : memref<1x3x6x6xf32>)
                /// ```
                PoolingNchwSum = "linalg.pooling_nchw_sum", fixed("nchwyx", "nc(hy)(wx),yx,nchw"), Pool(BinaryFn::Add);
                /// The greatest of each window of an NHWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nhwc_max
                ///     ins(%input, %window : memref<1x8x8x3xf32>, memref<3x3xf32>)
                ///     outs(%out : memref<1x6x6x3xf32>)
                /// ```
                PoolingNhwcMax = "linalg.pooling_nhwc_max", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::MaxSigned);
                /// The greatest of each window of unsigned integers in an NHWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nhwc_max_unsigned
                ///     ins(%input, %window : memref<1x8x8x3xi32>, memref<3x3xi32>)
                ///     outs(%out : memref<1x6x6x3xi32>)
                /// ```
                PoolingNhwcMaxUnsigned = "linalg.pooling_nhwc_max_unsigned", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::MaxUnsigned);
                /// The greatest of each window of an NCHW image.
                ///
                /// ```mlir
                /// linalg.pooling_nchw_max
                ///     ins(%input, %window : memref<1x3x8x8xf32>, memref<3x3xf32>)
                ///     outs(%out : memref<1x3x6x6xf32>)
                /// ```
                PoolingNchwMax = "linalg.pooling_nchw_max", fixed("nchwyx", "nc(hy)(wx),yx,nchw"), Pool(BinaryFn::MaxSigned);
                /// The least of each window of an NHWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nhwc_min
                ///     ins(%input, %window : memref<1x8x8x3xf32>, memref<3x3xf32>)
                ///     outs(%out : memref<1x6x6x3xf32>)
                /// ```
                PoolingNhwcMin = "linalg.pooling_nhwc_min", fixed("nhwcyx", "n(hy)(wx)c,yx,nhwc"), Pool(BinaryFn::MinSigned);
                /// The least of each window of unsigned integers in an NHWC image.
                ///
                /// ```mlir
                /// linalg.pooling_nhwc_min_unsigned
                ///     ins(%input, %window : memref<1x8x8x3xi32>, memref<3x3xi32>)
                ///     outs(%out : memref<1x6x6x3xi32>)
                /// ```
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
                ///
                /// ```mlir
                /// linalg.conv_3d_ndhwc_dhwcf
                ///     ins(%input, %filter : memref<1x8x8x8x3xf32>, memref<3x3x3x3x4xf32>)
                ///     outs(%out : memref<1x6x6x6x4xf32>)
                /// ```
                Conv3DNdhwcDhwcf = "linalg.conv_3d_ndhwc_dhwcf", fixed("ndhwfzyxc", "n(dz)(hy)(wx)c,zyxcf,ndhwf"), MultiplyAdd;
                /// Convolves an NDHWC image with a DHWCF filter, both quantized.
                ///
                /// ```mlir
                /// linalg.conv_3d_ndhwc_dhwcf_q
                ///     ins(%input, %filter, %z1, %z2 : memref<1x8x8x8x3xi8>, memref<3x3x3x3x4xi8>, i32, i32)
                ///     outs(%out : memref<1x6x6x6x4xi32>)
                /// ```
                Conv3DNdhwcDhwcfQ = "linalg.conv_3d_ndhwc_dhwcf_q", fixed("ndhwfzyxc", "n(dz)(hy)(wx)c,zyxcf,,,ndhwf"), QuantizedMultiplyAdd;
                /// Convolves an NCDHW image with an FCDHW filter.
                ///
                /// ```mlir
                /// linalg.conv_3d_ncdhw_fcdhw
                ///     ins(%input, %filter : memref<1x3x8x8x8xf32>, memref<4x3x3x3x3xf32>)
                ///     outs(%out : memref<1x4x6x6x6xf32>)
                /// ```
                Conv3DNcdhwFcdhw = "linalg.conv_3d_ncdhw_fcdhw", fixed("nfdhwczyx", "nc(dz)(hy)(wx),fczyx,nfdhw"), MultiplyAdd;
                /// Convolves each channel of an NDHWC image with a DHWC filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_3d_ndhwc_dhwc
                ///     ins(%input, %filter : memref<1x8x8x8x3xf32>, memref<3x3x3x3xf32>)
                ///     outs(%out : memref<1x6x6x6x3xf32>)
                /// ```
                DepthwiseConv3DNdhwcDhwc = "linalg.depthwise_conv_3d_ndhwc_dhwc", fixed("ndhwzyxc", "n(dz)(hy)(wx)c,zyxc,ndhwc"), MultiplyAdd;
                /// Convolves each channel of an NCDHW image with a CDHW filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_3d_ncdhw_cdhw
                ///     ins(%input, %filter : memref<1x3x8x8x8xf32>, memref<3x3x3x3xf32>)
                ///     outs(%out : memref<1x3x6x6x6xf32>)
                /// ```
                DepthwiseConv3DNcdhwCdhw = "linalg.depthwise_conv_3d_ncdhw_cdhw", fixed("ndhwzyxc", "nc(dz)(hy)(wx),czyx,ncdhw"), MultiplyAdd;
                /// Convolves each channel of an NDHWC image with a DHWCM filter.
                ///
                /// ```mlir
                /// linalg.depthwise_conv_3d_ndhwc_dhwcm
                ///     ins(%input, %filter : memref<1x8x8x8x3xf32>, memref<3x3x3x3x2xf32>)
                ///     outs(%out : memref<1x6x6x6x3x2xf32>)
                /// ```
                DepthwiseConv3DNdhwcDhwcm = "linalg.depthwise_conv_3d_ndhwc_dhwcm", fixed("ndhwmzyxc", "n(dz)(hy)(wx)c,zyxcm,ndhwcm"), MultiplyAdd;
                /// Adds up each window of an NDHWC image.
                ///
                /// ```mlir
                /// linalg.pooling_ndhwc_sum
                ///     ins(%input, %window : memref<1x8x8x8x3xf32>, memref<3x3x3xf32>)
                ///     outs(%out : memref<1x6x6x6x3xf32>)
                /// ```
                PoolingNdhwcSum = "linalg.pooling_ndhwc_sum", fixed("ndhwczyx", "n(dz)(hy)(wx)c,zyx,ndhwc"), Pool(BinaryFn::Add);
                /// The greatest of each window of an NDHWC image.
                ///
                /// ```mlir
                /// linalg.pooling_ndhwc_max
                ///     ins(%input, %window : memref<1x8x8x8x3xf32>, memref<3x3x3xf32>)
                ///     outs(%out : memref<1x6x6x6x3xf32>)
                /// ```
                PoolingNdhwcMax = "linalg.pooling_ndhwc_max", fixed("ndhwczyx", "n(dz)(hy)(wx)c,zyx,ndhwc"), Pool(BinaryFn::MaxSigned);
                /// The least of each window of an NDHWC image.
                ///
                /// ```mlir
                /// linalg.pooling_ndhwc_min
                ///     ins(%input, %window : memref<1x8x8x8x3xf32>, memref<3x3x3xf32>)
                ///     outs(%out : memref<1x6x6x6x3xf32>)
                /// ```
                PoolingNdhwcMin = "linalg.pooling_ndhwc_min", fixed("ndhwczyx", "n(dz)(hy)(wx)c,zyx,ndhwc"), Pool(BinaryFn::MinSigned);
            }
        }
    };
}

pub(in crate::linalg) use with_named_ops;
