"""A folder whose manifest has no schema is reported and compared like one that has."""

from dataclasses import replace

import pytest

from waymark_reports.compare import compare

ONE_OF_EACH_KIND = ["ranks", "replanning", "k-paths", "alternatives"]


@pytest.mark.parametrize("experiment", ONE_OF_EACH_KIND)
def test_the_report_is_the_same(report, results, with_counters, without_schema, experiment):
    folder = with_counters(results(experiment), ["label"])
    new, old = (report(each, figures=["defaults", "label"])
                for each in (folder, without_schema(folder)))
    assert old.contents == new.contents
    # An old folder does not know the unit of its costs.
    assert old.study.schema.metrics == replace(new.study.schema, cost_unit="").metrics
    assert old.study.settings.equals(new.study.settings)


@pytest.mark.parametrize("experiment", ONE_OF_EACH_KIND)
def test_the_comparison_is_the_same(results, with_counters, without_schema, experiment):
    new = with_counters(results(experiment), ["label"])
    old = without_schema(new)
    expected, is_reproduced = compare(new, new)
    assert is_reproduced
    expected.insert(4, "Columns that only one has are not compared: cost_unit, source_snap_m, "
                       "target_snap_m.")
    # The first two lines name the folders.
    assert compare(old, new)[0][2:] == compare(new, old)[0][2:] == expected[2:]


@pytest.mark.parametrize("experiment", ["replanning", "k-paths"])
def test_old_and_new_folders_make_one_report(report, results, with_counters, without_schema,
                                             experiment):
    first, second = with_counters(results(experiment), ["label"]), results(experiment)
    expected = report(first, second, figures=["defaults", "label"]).contents
    for folders in (without_schema(first), second), (first, without_schema(second)):
        assert report(*folders, figures=["defaults", "label"]).contents == expected
