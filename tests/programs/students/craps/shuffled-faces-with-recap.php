<?php
function llanca() {
    $cares = range(1, 6);
    shuffle($cares);
    return $cares[0];
}
function putDices($a, $b) { ?>
    <div style="display:flex; gap:4px">
        <img src="./sep.png" height="64">
        <img src="./<?= $a ?>.png" height="64" title="<?= $a ?>">
        <img src="./<?= $b ?>.png" height="64" title="<?= $b ?>">
        <img src="./sep.png" height="64">
    </div>
<?php }
function firstShot() {
    [$a, $b] = [llanca(), llanca()];
    echo "<h2>Primera tirada</h2>";
    putDices($a, $b);
    return $a + $b;
}
function darrera($t) { return $t[count($t) - 2] + $t[count($t) - 1]; }
function longPlay($punt) {
    $t = [llanca(), llanca()];
    while (darrera($t) != 7 && darrera($t) != $punt) array_push($t, llanca(), llanca());
    return $t;
}
function win($t, $punt) { return darrera($t) == $punt; }
function writeLongPlay($t) {
    echo "<h2>S&egrave;rie de tirades</h2>";
    foreach (array_chunk($t, 2) as $parella) putDices($parella[0], $parella[1]);
}
$suma = firstShot();
$serie = [];
?>
<?php if ($suma == 7 || $suma == 11): ?>
    <p style="color:green">Has guanyat: la primera tirada suma <?= $suma ?>.</p>
<?php elseif ($suma <= 3 || $suma == 12): ?>
    <p style="color:red">Has perdut: la primera tirada suma <?= $suma ?>.</p>
<?php else: $serie = longPlay($suma); writeLongPlay($serie); ?>
    <?php if (win($serie, $suma)): ?>
    <p style="color:green">Has guanyat: has tornat a treure el punt (<?= $suma ?>).</p>
    <?php else: ?>
    <p style="color:red">Has perdut: has tret un 7 abans del punt (<?= $suma ?>).</p>
    <?php endif ?>
<?php endif ?>
<hr>
<p>Resum: <?= 1 + count($serie) / 2 ?> tirades en total. Prem F5 per tornar a jugar.</p>
