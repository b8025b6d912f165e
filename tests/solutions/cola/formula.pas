{ Right. }
var bottle, first, second, units: longint;

function gcd(a, b: longint): longint;
begin
  if b = 0 then gcd := a else gcd := gcd(b, a mod b)
end;

begin
  readln(bottle, first, second);
  while bottle > 0 do begin
    units := bottle div gcd(first, second);
    if odd(units) then writeln('NO') else writeln(units - 1);
    readln(bottle, first, second)
  end
end.
