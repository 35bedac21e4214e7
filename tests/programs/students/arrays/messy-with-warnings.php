<html><body>
<?php
function printArray($a,$t){
echo $t."<br>";
for($i=0;$i<count($a)-1;$i++){ $txt=$txt.$a[$i]." # "; }
   echo $txt.$a[count($a)-1]."<br><br>";
}
function threshold($a,$x,$y,$z){
  for($i=0;$i<count($a);$i++){
  if($a[$i]<=$x){$b[$i]=$y;}
      if($a[$i]>$x){$b[$i]=$z;}}
return $b;}
function meanThreshold($a){
$mn=$a[0];$mx=$a[0];
foreach($a as $n){ $suma+=$n; $quants++;
if($n<$mn)$mn=$n;
if($n>$mx)$mx=$n; }
//echo "mitjana: ".$suma/$quants;
//print_r($a);
foreach($a as $n){ if($n<$suma/$quants){$b[]=$mn;}else{$b[]=$mx;} }
        return $b;
}
function reverse($a){
// return array_reverse($a);  <-- no es pot!!
$j=0;
for($i=count($a);$i>0;$i--){$b[$j]=$a[$i-1];$j++;}
return $b;
}
function evenOddSeparator($a){
foreach($a as $n){if($n%2==0){$b[]=$n;}}
foreach($a as $n){if($n%2==0){}else{$b[]=$n;}}
return $b;
}
$f=$_GET["filename"];include($f);
$a=explode(" ",$cadena);
printArray($a,"Array entrada");
$a1=threshold($a,25,5,45);printArray($a1,"Llindar 25");
$a2=threshold($a,50,25,200);printArray($a2,"Llindar 50");
$a3=meanThreshold($a);printArray($a3,"Llindar mitjana");
$a4=reverse($a);printArray($a4,"Invertida");
$a5=evenOddSeparator($a,50,25,200);printArray($a5,"Parells - Senars");
?>
