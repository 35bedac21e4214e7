<?php
function printArray( $items, $label ) {
	$html = '';
	foreach ( $items as $item ) {
		if ( strlen( $html ) ) {
			$html .= ' # ';
		}
		$html .= $item;
	}
	echo sprintf( '<h5 id="%s">%s</h5><samp>%s</samp>', md5( $label ), $label, $html );
	return true;
}
function threshold( $items, $limit, $under, $over ) {
	$choice = array( 'yes' => $under, 'no' => $over );
	$output = array();
	foreach ( $items as $item ) {
		$output[] = $choice[ $item <= $limit ? 'yes' : 'no' ];
	}
	return $output;
}
function meanThreshold( $items ) {
	$total = 0;
	foreach ( $items as $item ) {
		$total  += $item;
		$smaller = 0;
		$bigger  = 0;
		foreach ( $items as $other ) {
			$smaller += $other < $item ? 1 : 0;
			$bigger  += $other > $item ? 1 : 0;
		}
		if ( 0 === $smaller ) $least = $item;
		if ( 0 === $bigger ) $most = $item;
	}
	return threshold( $items, $total / count( $items ), $least, $most );
}
function reverse( $items ) {
	$output = array();
	$top    = count( $items ) - 1;
	while ( isset( $items[ $top ] ) ) {
		$output[] = $items[ $top-- ];
	}
	return $output;
}
function evenOddSeparator( $items ) {
	$buckets = array( 'even' => array(), 'odd' => array() );
	foreach ( $items as $item ) {
		$buckets[ $item % 2 ? 'odd' : 'even' ][] = $item;
	}
	$output = array();
	foreach ( $buckets as $bucket ) foreach ( $bucket as $item ) $output[] = $item;
	return $output;
}
$handle = fopen( $_GET['filename'], 'r' );
while ( false !== ( $line = fgets( $handle ) ) ) {
	if ( str_contains( $line, 'cadena' ) ) {
		$start = strpos( $line, '"' ) + 1;
		$items = explode( ' ', substr( $line, $start, strrpos( $line, '"' ) - $start ) );
	}
}
fclose( $handle );
printArray( $items, 'Input' );
printArray( threshold( $items, 25, 5, 45 ), 'Threshold 25' );
printArray( threshold( $items, 50, 25, 200 ), 'Threshold 50' );
printArray( meanThreshold( $items ), 'Mean threshold' );
printArray( reverse( $items ), 'Reversed' );
printArray( evenOddSeparator( $items ), 'Evens - Odds' );
