#include "ui/diagnostics/findinglist.h"

#include "ui/diagnostics/findingtext.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QScrollArea>
#include <QScrollBar>

namespace patchbay {

namespace {

constexpr QMargins findingMargins(space::page, space::medium, space::page, space::medium);

/// Its mark, or the room for one, before the words.
QBoxLayout *findingRow(const Finding &finding, bool hasMark, std::initializer_list<LayoutItem> words)
{
    auto *mark = new StepMark(finding.severity == Problem::Severity::Error ? StepMark::State::Failed
                                                                           : StepMark::State::Doubtful);
    QSizePolicy policy = mark->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    mark->setSizePolicy(policy);
    if (!hasMark)
        mark->hide();
    return row({column({mark, Stretch()}), Wide{widgetWith(column(words, 2))}}, space::medium, findingMargins);
}

QLabel *findingLine(const QString &text, const QFont &font, QPalette::ColorRole role)
{
    auto *label = new ElidedLabel(font, role);
    label->setText(text);
    return label;
}

} // namespace

FindingList::FindingList()
    : m_area(scroller(new QWidget))
{
    setObjectName("findings");
    setLayout(column({m_area}));
}

void FindingList::setGroups(const QList<FindingGroup> &groups)
{
    if (std::exchange(m_groups, groups) != groups)
        rebuild();
}

QList<QPushButton *> FindingList::buttons() const
{
    return m_area->widget()->findChildren<QPushButton *>();
}

void FindingList::rebuild()
{
    QBoxLayout *rows = column({}, 0);
    bool isAmongDismissed = false;
    for (const FindingGroup &group : std::as_const(m_groups)) {
        if (group.first().isDismissed && !isAmongDismissed) {
            rows->addLayout(
                row({mutedLabel(tr("Dismissed"))}, 0, {space::page, space::page, space::page, space::tiny}));
            rows->addWidget(divider());
        }
        isAmongDismissed = group.first().isDismissed;
        addGroup(rows, group);
    }
    rows->addStretch(1);

    const qsizetype focused = buttons().indexOf(window()->focusWidget());
    const int scrolled = m_area->verticalScrollBar()->value();
    m_area->takeWidget()->deleteLater(); // One of its buttons may be in the middle of a click.
    m_area->setWidget(widgetWith(rows));
    emit rebuilt();
    m_area->verticalScrollBar()->setValue(scrolled);
    if (const QList<QPushButton *> successors = buttons(); focused >= 0 && !successors.isEmpty())
        successors.value(focused, successors.last())->setFocus();
}

void FindingList::addGroup(QBoxLayout *rows, const FindingGroup &group)
{
    constexpr qsizetype maxRows = 100;
    const bool isSingle = group.findings.size() == 1;
    rows->addLayout(isSingle ? rowFor(group.first(), false) : headingFor(group));
    if (!isSingle && isExpanded(group)) {
        for (const Finding &finding : group.findings.mid(0, maxRows))
            rows->addLayout(rowFor(finding, true));
        if (group.findings.size() > maxRows)
            rows->addLayout(findingRow(
                group.first(), false,
                {mutedLabel(tr("%L1 more. Copy diagnostics has them all.").arg(group.findings.size() - maxRows))}));
    }
    rows->addWidget(divider());
}

QLayout *FindingList::headingFor(const FindingGroup &group)
{
    QStringList names;
    for (const Finding &finding : group.findings)
        names.append(finding.server + finding.agent);
    names.removeDuplicates();
    names.removeAll(QString());
    const QString title = FindingText::title(group);
    QLabel *summary = findingLine(names.join(", ").left(1000), fonts::secondary(), QPalette::PlaceholderText);
    if (names.isEmpty())
        summary->hide();
    QBoxLayout *heading =
        findingRow(group.first(), true, {findingLine(title, fonts::strong(), QPalette::WindowText), summary});
    if (!group.keys().isEmpty())
        heading->addWidget(dismissButton("dismissGroup/" + group.id(), group, title));

    const bool expanded = isExpanded(group);
    QPushButton *toggle = pushButton("expand/" + group.id(), expanded ? tr("Collapse") : tr("Expand"));
    toggle->setIcon(themedIcon(expanded ? "chevron-up" : "chevron-down"));
    toggle->setAccessibleDescription(title);
    heading->addWidget(toggle);
    connect(toggle, &QPushButton::clicked, this, [this, id = group.id(), expanded] {
        m_expanded[id] = !expanded;
        rebuild();
    });
    return heading;
}

QLayout *FindingList::rowFor(const Finding &finding, bool isInGroup)
{
    const QString kind = FindingText::title(finding.check);
    const QString title = finding.server.isEmpty() ? kind : finding.server + "  ·  " + kind;
    const QString name = checkName(finding.check) + u'/' + finding.server + finding.agent;
    QBoxLayout *content = findingRow(finding, !isInGroup,
                                     {findingLine(isInGroup && !finding.server.isEmpty() ? finding.server : title,
                                                  fonts::strong(), QPalette::WindowText),
                                      paragraph(plainLabel(finding.problem.toString().left(1000))),
                                      paragraph(mutedLabel(finding.fix.toString().left(1000)))});
    if (isInGroup)
        content->setContentsMargins(findingMargins + QMargins(space::section, -space::medium, 0, 0));
    if (!finding.key.isEmpty())
        content->addWidget(dismissButton("dismiss/" + name, {{finding}}, title));
    if (const QString text = FindingText::fixButton(finding); !text.isEmpty()) {
        QPushButton *button = pushButton("fix/" + name, text);
        button->setAccessibleDescription(title);
        content->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, finding] { emit fixWanted(finding); });
    }
    return content;
}

QPushButton *FindingList::dismissButton(const QString &name, const FindingGroup &group, const QString &title)
{
    const bool dismisses = !group.first().isDismissed;
    const QString text = group.findings.size() == 1 ? (dismisses ? tr("Dismiss") : tr("Restore"))
                                                    : (dismisses ? tr("Dismiss all") : tr("Restore all"));
    auto *button = new LinkButton(name, text);
    button->setAccessibleDescription(title);
    connect(button, &QPushButton::clicked, this,
            [this, keys = group.keys(), dismisses] { emit dismissalWanted(keys, dismisses); });
    return button;
}

} // namespace patchbay
