%forty = calc.const 40 : i32
%two = calc.const 2 : i32
%sum = calc.add %forty, %two : i32
%fixed = calc.to_fixed %sum : i32 to !calc.fixed<scale = 4, bits = 16>
calc.print %fixed as "answer" : !calc.fixed<bits = 16, scale = 4>
