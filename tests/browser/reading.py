"""Checking a screen in the pseudo-language, in which every message is marked and lengthened."""

import json

from cairn.core.io.words import PSEUDO
from tests.browser.visiting import PHONE

PSEUDO_PHONE = PHONE | {"viewport": {"width": 360, "height": 740}, "locale": PSEUDO}

_UNMARKED = r"""() => {
    const texts = [document.title];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const {parentElement, data} = walker.currentNode;
        if (!parentElement.closest('noscript, style, [translate=no]')) texts.push(data);
    }
    for (const element of document.body.querySelectorAll('*:not([translate=no])')) {
        for (const {name, value} of element.attributes) {
            if (/^(alt|title|placeholder|label|aria-(label|valuetext|.*description))$/.test(name)) {
                texts.push(value);
            }
        }
        for (const side of ['::before', '::after']) {
            texts.push(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1] ?? '');
        }
    }
    return texts.filter(text => /[A-Za-z]{2}/.test(text.replaceAll('Cairn', '')));
}"""

_CLIPPED = r"""() => {
    const clipped = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement;
        if (!/\p{L}{2}/u.test(node.data) || !parent.checkVisibility({visibilityProperty: true})
            || parent.closest('option, .visually-hidden, bdi')) continue;  // names may be cut
        const range = document.createRange();
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect();
        let [across, down] = [true, true];
        for (let box = parent; box && (across || down); box = box.parentElement) {
            const {overflowX, overflowY, position, touchAction} = getComputedStyle(box);
            const {left, right, top, bottom} = box.getBoundingClientRect();
            if (right - left <= 1 && overflowX !== 'visible') break;  // for screen readers
            if (box.localName === 'svg' && touchAction === 'none') break;  // a map that is dragged
            if (/auto|scroll/.test(overflowX) && box.scrollWidth > box.clientWidth) across = false;
            if (/auto|scroll/.test(overflowY)) down = false;
            const isEdge = box.matches('button, .button');
            // A font's box is taller than its letters.
            const slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
            if ((across && (isEdge || overflowX !== 'visible' || box === document.documentElement)
                    && (text.left < left - 1 || text.right > right + 1))
                || (down && (isEdge || overflowY !== 'visible')
                    && (text.top < top - slack || text.bottom > bottom + slack))) {
                clipped.push(`${node.data} | in <${box.localName} ${box.getAttribute('class')}>`);
                break;
            }
            if (position === 'fixed') box = document.body;
        }
    }
    return clipped;
}"""


def clipped_words(page):
    """Texts that spill out of their button or the screen, or that a box cuts off."""
    return page.evaluate(_CLIPPED)


def assert_translated(page):
    """Name the test's players without Latin letters, or they count as English."""
    faults = {"unmarked": page.evaluate(_UNMARKED), "clipped": clipped_words(page)}
    assert not any(faults.values()), json.dumps(faults, indent=1, ensure_ascii=False)
