from affray.structures.association import associate_boxes

LEFT, MIDDLE, RIGHT = (0.0, 0, 0.4, 1), (0.2, 0, 0.6, 1), (0.7, 0, 1.0, 1)


def test_associate_boxes_matches_highest_iou_first_and_one_to_one():
    assert associate_boxes([LEFT, MIDDLE], [MIDDLE, RIGHT, LEFT]) == {0: 1, 2: 0}
    assert associate_boxes([LEFT], [MIDDLE, LEFT]) == {1: 0}


def test_associate_boxes_iou_below_minimum_is_unmatched():
    assert associate_boxes([LEFT], [MIDDLE], min_iou=0.3) == {0: 0}
    assert associate_boxes([LEFT], [MIDDLE], min_iou=0.4) == {}


def test_associate_boxes_weight_reorders_or_excludes_pairs():
    def associate_with_weights(*weights):
        return associate_boxes([LEFT], [LEFT, MIDDLE], get_weight=lambda _, index: weights[index])

    assert associate_with_weights(0.1, 1.0) == {1: 0}
    assert associate_with_weights(None, 0.0) == {1: 0}
    assert associate_with_weights(None, None) == {}
